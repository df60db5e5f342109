/* The build replaces this module with a bundle, because the libraries come as some 100 files. */

export { default as variant } from "@jitl/quickjs-wasmfile-release-sync";
export { transform } from "sucrase";
