import type { Program } from "../../../hosts/host";
import type { ScriptState } from "../../../source/hidden-state";
import { scenariosRequest } from "../hosted/requests";
import type { Scenario } from "../scenarios/scenario";
import type { Stage } from "../scenarios/script";
import type { Transcript } from "../scenarios/transcript";
import type { Graph } from "./graph";
import { type Survey, surveyRequest } from "./survey";

export type Orders = Omit<Survey, "hangAt" | "bindings">;

/** Whoever can map one critter class. */
export interface Surveyor {
  readonly isScript: boolean;
  /** Why its source rules out reading its state, as in "it has …". */
  readonly hidden?: string;
  /** Undefined if the critter had to be stopped. That costs nothing: only scenarios cost marks. */
  survey(orders: Orders, unasked: number, byReplay: boolean): Promise<Graph | undefined>;
  /** Plays a scenario on the same terms. */
  sample(scenario: Scenario): Promise<Transcript | undefined>;
}

/** `state` is absent for Java. */
export function hostedSurveyor(
  program: Pick<Program, "host" | "write" | "fileOf">,
  { species, edition }: Stage,
  state?: ScriptState,
): Surveyor {
  const hosted = { program, flagged: species.flag !== undefined, unasked: 0, unlogged: 0 };
  return {
    isScript: state !== undefined,
    hidden: state && "hidden" in state ? state.hidden : undefined,
    async survey(orders, unasked, byReplay) {
      const bindings = state && "bindings" in state && !byReplay ? state.bindings : undefined;
      const run = (hangAt: number) =>
        program.host.run(
          surveyRequest({ ...hosted, unasked }, edition, { ...orders, bindings, hangAt }),
        );
      let outcome = await run(-1);
      // The same survey, ended just before the hang, shows the way to it.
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
