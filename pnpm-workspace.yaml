packages:
  - packages/*
  - apps/*
engineStrict: true
allowBuilds:
  # Only `npm run test:servers` needs it, and compiles it then.
  better-sqlite3: false
  esbuild: false
