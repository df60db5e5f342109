import type { Program } from "../../../hosts/host";
import type { ScriptState } from "../../../source/hidden-state";
import type { TestTarget } from "../generation/scenario-builder";
import { type Getter, methodBits, type Scenario } from "../protocol/scenario";
import type { CritterGraph } from "../protocol/state-graph";
import type { Trace } from "../protocol/trace";
import { type ExploreRequest, exploreRequest } from "./explore-request";
import { scenariosRequest } from "./requests";

export type ExploreOptions = Omit<ExploreRequest, "hangAt" | "bindings">;

/** Builds the state graph of one critter class. */
export interface StateExplorer {
  readonly isScript: boolean;
  /** Why its source rules out reading its state, as in "it has …". */
  readonly hidden?: string;
  /** Undefined if the critter had to be stopped. That costs nothing: only scenarios cost marks. */
  explore(
    options: ExploreOptions,
    uncalled: readonly Getter[],
    byReplay: boolean,
  ): Promise<CritterGraph | undefined>;
  /** Plays a scenario on the same terms. */
  sample(scenario: Scenario): Promise<Trace | undefined>;
}

/** `state` is absent for Java. */
export function hostedExplorer(
  program: Pick<Program, "host" | "write" | "fileOf">,
  { species, edition }: TestTarget,
  state?: ScriptState,
): StateExplorer {
  const hosted = { program, takesBoolean: species.flag !== undefined, uncalled: 0, unlogged: 0 };
  return {
    isScript: state !== undefined,
    hidden: state && "hidden" in state ? state.hidden : undefined,
    async explore(options, uncalled, byReplay) {
      const bindings = state && "bindings" in state && !byReplay ? state.bindings : undefined;
      const run = (hangAt: number) =>
        program.host.run(
          exploreRequest({ ...hosted, uncalled: methodBits(uncalled) }, edition, {
            ...options,
            bindings,
            hangAt,
          }),
        );
      let outcome = await run(-1);
      // The same search, ended just before the hang, shows the way to it.
      if (outcome.kind === "stopped" && outcome.stop.reason === "hang" && outcome.stop.step > 0)
        outcome = await run(outcome.stop.step);
      return outcome.kind === "answered" ? outcome.value : undefined;
    },
    async sample(scenario) {
      const outcome = await program.host.run(scenariosRequest(hosted, edition, [scenario]));
      return outcome.kind === "answered" ? outcome.value[0] : undefined;
    },
  };
}
