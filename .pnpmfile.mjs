// better-sqlite3 lists each Node that it knows, so `engineStrict` would refuse to install on the
// next one. Only one test needs it.
export const hooks = {
  readPackage: (manifest) =>
    manifest.name === 'better-sqlite3' ? { ...manifest, engines: {} } : manifest,
};
