import type { Program } from "../../hosts/host";
import type { ScriptState } from "../../source/hidden-state";
import type { Getter } from "../api/methods";
import type { Signature } from "../api/signature";
import type { Family } from "../family";
import { methodBits, type Scenario } from "../protocol/scenario";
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
  { signature, family }: { readonly signature: Signature; readonly family: Family },
  state?: ScriptState,
): StateExplorer {
  const hosted = { program, signature, uncalled: 0, unlogged: 0 };
  return {
    isScript: state !== undefined,
    hidden: state && "hidden" in state ? state.hidden : undefined,
    async explore(options, uncalled, byReplay) {
      const bindings = state && "bindings" in state && !byReplay ? state.bindings : undefined;
      const species = { ...hosted, uncalled: methodBits(uncalled) };
      const run = (hangAt: number) =>
        program.host.run(exploreRequest(species, family, { ...options, bindings, hangAt }));
      let outcome = await run(-1);
      // The same search, ended just before the hang, shows the way to it.
      if (outcome.kind === "stopped" && outcome.stop.reason === "hang" && outcome.stop.step > 0)
        outcome = await run(outcome.stop.step);
      return outcome.kind === "answered" ? outcome.value : undefined;
    },
    async sample(scenario) {
      const outcome = await program.host.run(scenariosRequest(hosted, family, [scenario]));
      return outcome.kind === "answered" ? outcome.value[0] : undefined;
    },
  };
}
