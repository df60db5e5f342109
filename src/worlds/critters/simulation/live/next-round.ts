import type { Request } from "../../../../hosts/host";
import { signatureOf } from "../../model/description";
import { matchOf } from "../../model/match";
import { type WorldLog, worldsRequest } from "../../remote/worlds-request";
import { entrantsOf, type WorldSetup } from "./setup";

/**
 * The request with which RoundDriver.java plays a world's next round by itself: one message in
 * place of about twenty. `opening` is for round 0, and the answer is false if the world was lost.
 */
export type NextRound = (world: number, opening: boolean) => Request<WorldLog | false>;

/** Returns nothing unless all students' species are Java, with equal counts and shared limits. */
export function nextRoundOf(setup: WorldSetup): NextRound | undefined {
  const { edition, width, height, players, seed, seconds, apart } = setup;
  const [each, ...others] = new Set([setup.each].flat());
  const hosted = players.flatMap(({ species, program }) =>
    program ? [{ program, signature: signatureOf(species), uncalled: 0, unlogged: 0 }] : [],
  );
  const inJava = hosted.every(({ program }) => program.declaration.file.language === "java");
  if (hosted.length === 0 || !inJava || others.length > 0 || apart || seconds !== undefined) {
    return undefined;
  }
  const match = matchOf({ edition, width, height, each, rounds: 0 }, entrantsOf(players), seed);
  const whole = worldsRequest(hosted, [match]);
  return (world, opening) => ({
    // A move, a colour and a text for each critter.
    batches: 1 + (3 * each * players.length) / 50_000,
    write: (request) => {
      request.int(world).int(opening);
      if (opening) whole.write(request);
    },
    read: (reply) => reply.oneOf([false, true]) && whole.read(reply)[0],
  });
}
