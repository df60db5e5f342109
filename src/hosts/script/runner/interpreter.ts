import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSRuntime,
  type QuickJSWASMModule,
  Scope,
} from "quickjs-emscripten-core";
import { Checkpoint } from "./checkpoint";
import { variant } from "./libraries";

const WASM = require.resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
const PAGES_PER_MEGABYTE = 16;
/** Any more, and the real stack can overflow before QuickJS notices. */
const STACK_BYTES = 256 * 1024;

/** What every runtime of one kind begins with. It runs no student code. */
type Preparation = (context: QuickJSContext) => QuickJSHandle[];

interface Prepared {
  readonly context: QuickJSContext;
  readonly handles: readonly QuickJSHandle[];
}

/** A runtime that no code has run in. */
export interface Lease extends Prepared {
  /** Owns the handles that are made during the lease. */
  readonly scope: Scope;
  end(): void;
}

/** QuickJS, in WebAssembly whose memory is bounded. Its own memory limit does not hold. */
export class Interpreter {
  /** A runtime could not be freed, so no more should be made here. */
  broken = false;

  private readonly prepared = new Map<object, Prepared>();
  private readonly checkpoint: Checkpoint;
  private leases = 0;

  static async start(megabytes: number): Promise<Interpreter> {
    const pages = { initial: 16 * PAGES_PER_MEGABYTE, maximum: megabytes * PAGES_PER_MEGABYTE };
    const wasmMemory = new WebAssembly.Memory(pages);
    const options = { wasmMemory, wasmLocation: WASM };
    const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, options));
    return new Interpreter(module, wasmMemory, megabytes);
  }

  private constructor(
    private readonly module: QuickJSWASMModule,
    private readonly memory: WebAssembly.Memory,
    private readonly megabytes: number,
  ) {
    this.checkpoint = new Checkpoint(memory);
  }

  /** The memory never shrinks, so this stays true. */
  get nearlyFull(): boolean {
    return this.memory.buffer.byteLength > 0.8 * this.megabytes * 2 ** 20;
  }

  newRuntime(): QuickJSRuntime {
    const runtime = this.module.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    return runtime;
  }

  /**
   * Preparing takes longer than most scenarios. So while no other runtime is in use, the memory is
   * put back to how it was just after the first one of this `kind` was prepared.
   */
  lease(kind: object, prepare: Preparation): Lease {
    const scope = new Scope();
    if (this.leases++ === 0) {
      return { ...this.rewound(kind, prepare), scope, end: () => this.leases-- };
    }
    const context = scope.manage(scope.manage(this.newRuntime()).newContext());
    const handles = prepare(context).map((handle) => scope.manage(handle));
    return { context, handles, scope, end: () => this.free(scope) };
  }

  private rewound(kind: object, prepare: Preparation): Prepared {
    const known = this.prepared.get(kind);
    if (known) {
      this.checkpoint.restore();
      return known;
    }
    const made = this.checkpoint.extend(() => {
      const context = this.newRuntime().newContext();
      // The library makes this handle on first use and keeps it, so it must outlive a rewind.
      void context.global;
      return { context, handles: prepare(context) };
    });
    this.prepared.set(kind, made);
    return made;
  }

  private free(scope: Scope): void {
    this.leases--;
    try {
      scope.dispose();
    } catch {
      this.broken = true;
    }
  }
}
