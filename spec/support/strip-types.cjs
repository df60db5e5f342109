/* eslint-disable @typescript-eslint/no-require-imports, no-undef -- Jest loads this untransformed */
const { transform } = require("sucrase");

// Jest's transform for TypeScript. It checks no types: the build does that.
exports.process = (source, filePath) => {
  const { code, sourceMap } = transform(source, {
    transforms: ["typescript", "imports", "jest", ...(filePath.endsWith("x") ? ["jsx"] : [])],
    disableESTransforms: true,
    jsxRuntime: "automatic",
    jsxImportSource: "preact",
    production: true,
    filePath,
    sourceMapOptions: { compiledFilename: filePath },
  });
  return { code, map: sourceMap };
};
