// Joins the components' style sheets into the one that @roshambo/ui exports.
import { writeFileSync } from 'node:fs';
import { build } from 'vite';

const outDir = 'packages/ui/dist';

await build({
  logLevel: 'warn',
  build: {
    outDir,
    emptyOutDir: false,
    // The first with both light-dark() and align-content on blocks, the newest features in use.
    cssTarget: ['chrome123', 'firefox125', 'safari17.5'],
    rolldownOptions: {
      input: 'packages/ui/src/styles.css',
      output: { assetFileNames: 'styles.css' },
    },
  },
});

// TypeScript checks side-effect imports, so even a style sheet needs a declaration.
writeFileSync(`${outDir}/styles.css.d.ts`, 'export {};\n');
