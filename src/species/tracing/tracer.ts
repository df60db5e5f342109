import type { Program } from "../../hosts/host";
import { type Catalogue, catalogueOf } from "../../source/catalogue";
import type { SourceFile } from "../../source/file";
import type { Signature } from "../api/signature";
import { colorName } from "../api/values";
import type { Family } from "../family";
import { shownAt, type Trace, traceOf } from "../protocol/trace";
import { type CallDetails, tracedRequest } from "../remote/requests";
import type { Code } from "./code";
import { instrumented, javaHook, PRIVATE_PREFIX } from "./instrument";
import { type Outline, outlineOf, type Statement } from "./statements";

/** One call of a counterexample, seen from inside. */
export interface TracedCall {
  readonly statements: readonly Statement[];
  /** The `return` that gave the answer. */
  readonly returned?: Statement;
  /** The critter's own fields afterwards. */
  readonly fields: Readonly<Record<string, string>>;
}

/** Looks inside a student's class. It does no work until a check has failed. */
export interface Tracer {
  code(): Promise<Code>;
  /** By step, up to `last`. Undefined if the instrumented code does not behave as the trace did. */
  replay(trace: Trace, last: number): Promise<TracedCall[] | undefined>;
}

/** A longer counterexample is not traced: its table shows a few rows only. */
const MOST_STEPS = 5000;

/** The method's own `return`, or that of the student's method whose value it passes on. */
function returnIn(statements: readonly Statement[], method: string): Statement | undefined {
  const returns = statements.filter(({ isReturn }) => isReturn);
  let found = returns.findLast((one) => one.method === method);
  for (const later of found ? returns.slice(returns.lastIndexOf(found) + 1) : []) {
    const outer = found as Statement;
    const expression = outer.node.children.find(({ named }) => named);
    const isCall = /^(method_invocation|call_expression)$/.test(expression?.type ?? "");
    if (isCall && outer.reads.slice(0, 2).includes(later.method)) found = later;
  }
  return found;
}

function fieldsOf({ fields }: CallDetails): Record<string, string> {
  return Object.fromEntries(
    fields.map(([name, value]) => [
      name.replace(PRIVATE_PREFIX, "#"),
      /^#[0-9a-f]{6}$/.test(value) ? colorName(parseInt(value.slice(1), 16)) : value,
    ]),
  );
}

export class HostedTracer implements Tracer {
  private outlines?: Promise<Outline[]>;
  private built?: Promise<Program | undefined>;

  private readonly files: readonly SourceFile[];

  constructor(
    private readonly program: Program,
    private readonly catalogue: Catalogue,
    private readonly target: { readonly signature: Signature; readonly family: Family },
  ) {
    // Java classes that are compiled together share one list of files, so keep those that this one names.
    const built = catalogue.files.filter(({ path }) => program.files.includes(path));
    const reached = new Set([program.declaration.file]);
    for (const { text } of reached) {
      for (const { name, file } of catalogue.declarations) {
        if (built.includes(file) && text.includes(name)) reached.add(file);
      }
    }
    this.files = program.declaration.file.language === "java" ? [...reached] : built;
  }

  async code(): Promise<Code> {
    const outlines = await (this.outlines ??= Promise.all(this.files.map(outlineOf)));
    return {
      files: this.files,
      statements: outlines.flatMap(({ statements }) => statements),
      fields: outlines.flatMap(({ fields }) => fields),
    };
  }

  async replay(trace: Trace, last: number): Promise<TracedCall[] | undefined> {
    const program = last < MOST_STEPS && (await (this.built ??= this.build()));
    if (!program) return undefined;
    const { signature, family } = this.target;
    const scenario = trace.scenario.withSteps(trace.scenario.steps(last + 1));
    const species = { program, signature, uncalled: 0, unlogged: 0 };
    const outcome = await program.host.run(tracedRequest(species, family, scenario));
    if (outcome.kind !== "answered") return undefined;
    const { details, given } = outcome.value;
    const again = traceOf(scenario, given, family.views);
    if (details.some((_, step) => shownAt(again, step) !== shownAt(trace, step))) return undefined;
    const { statements: all } = await this.code();
    return details.map((call, step) => {
      const statements = call.statements.flatMap((number) => all[number] ?? []);
      const returned = returnIn(statements, family.methods[scenario.methodAt(step)].name);
      return { statements, returned, fields: fieldsOf(call) };
    });
  }

  private async build(): Promise<Program | undefined> {
    const { statements } = await this.code();
    const outlines = (await this.outlines) ?? [];
    const { declaration, host } = this.program;
    const files = this.files.map((file, index) => instrumented(file, outlines[index], statements));
    const hook = declaration.file.language === "java" ? [javaHook()] : [];
    const { framework, data } = this.catalogue;
    const others = this.catalogue.files.filter(
      ({ path }) => !files.some((one) => one.path === path),
    );
    const prefer = declaration.file.path;
    const catalogue = await catalogueOf([...files, ...others, ...hook], {
      framework,
      data,
      prefer,
    });
    const found = catalogue.find(declaration.name);
    if (found.kind !== "found") return undefined;
    const [build] = await host.build(catalogue, [found.declaration]);
    return build.kind === "built" ? build.program : undefined;
  }
}
