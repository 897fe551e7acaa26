// Compares each package's public API with its report in api/. With --update, rewrites the report.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';

const update = process.argv.includes('--update');

for (const [report, name, entry] of [
  ['core', 'core', 'index'],
  ['ui', 'ui', 'index'],
  ['online', 'online', 'index'],
  ['online-server', 'online', 'server/index'],
  ['online-sqlite', 'online', 'stores/sqlite'],
  ['online-redis', 'online', 'stores/redis'],
  ['online-postgres', 'online', 'stores/postgres'],
]) {
  const folder = resolve(`packages/${name}`);
  const entryFile = `${folder}/dist/${entry}.d.ts`;
  const compilerOptions = { module: 'NodeNext', strict: true, skipLibCheck: true, types: [] };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: `${folder}/package.json`,
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: entryFile,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entryFile] } },
      apiReport: {
        enabled: true,
        reportFileName: report,
        reportFolder: `${folder}/api`,
        reportTempFolder: tmpdir(),
        // Types that are reachable without being exported are part of the API too.
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { 'ae-undocumented': { logLevel: ExtractorLogLevel.Error } },
      },
    },
  });
  if (!Extractor.invoke(config, { localBuild: update, printApiReportDiff: true }).succeeded) {
    console.error(
      `The API of ${report} failed its check. If a change is meant, run "npm run api".`,
    );
    process.exitCode = 1;
  }
}
