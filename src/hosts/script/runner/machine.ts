import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSRuntime,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { variant } from "./libraries";

const WASM = require.resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
const PAGES_PER_MEGABYTE = 16;
/** Any more, and the real stack can overflow before QuickJS notices. */
const STACK_BYTES = 256 * 1024;

/** QuickJS, in WebAssembly whose memory is bounded. Its own memory limit does not hold. */
export class Machine {
  /** A runtime could not be freed, so no more should be made here. */
  broken = false;

  static async start(megabytes: number): Promise<Machine> {
    const pages = { initial: 16 * PAGES_PER_MEGABYTE, maximum: megabytes * PAGES_PER_MEGABYTE };
    const wasmMemory = new WebAssembly.Memory(pages);
    const options = { wasmMemory, wasmLocation: WASM };
    const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, options));
    return new Machine(module, wasmMemory, megabytes);
  }

  private constructor(
    private readonly module: QuickJSWASMModule,
    private readonly memory: WebAssembly.Memory,
    private readonly megabytes: number,
  ) {}

  /** The memory never shrinks, so this stays true. */
  get nearlyFull(): boolean {
    return this.memory.buffer.byteLength > 0.8 * this.megabytes * 2 ** 20;
  }

  newRuntime(): QuickJSRuntime {
    const runtime = this.module.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    return runtime;
  }
}
