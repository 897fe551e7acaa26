import { resolve } from 'node:path';
import ts from 'typescript';

/** What the compiler finds wrong with some files of an app, each given as its code. */
export function typeErrorsIn(codes: string[]): string[] {
  const files = new Map(codes.map((code, i) => [resolve(`apps/demo/src/snippet-${i}.tsx`), code]));
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve());
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], options, host);
  return ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ messageText, file }) =>
        `${ts.flattenDiagnosticMessageText(messageText, '\n')}\n${file?.text}`,
    );
}
