import { streamState } from "../../chance";
import { compileFailure } from "../../grading/explanations";
import type { Program } from "../../hosts/host";
import type { Hosts } from "../../hosts/hosts";
import { type Catalogue, catalogueOf } from "../../source/catalogue";
import type { SourceFile } from "../../source/file";
import { scriptStateOf } from "../../source/hidden-state";
import { UsageError } from "../../usage-error";
import { searchProduct } from "../../verification/product-search";
import { bitsRead, type Branch, SKIPPED } from "../../verification/state-graph";
import { placeOf } from "../../wording";
import { signatureWith } from "../api/arguments";
import type { Argument } from "../api/signature";
import { stepsOfWitness } from "../checks/collect";
import { lineageOf } from "../checks/method-source";
import { type Family, methodsOf } from "../family";
import { anyOf } from "../model-check/property";
import { crowd, ScenarioBuilder, type Target } from "../plan/scenario-builder";
import { birthScenario } from "../plan/species-plan";
import { inSimulatorOrder, Scenario } from "../protocol/scenario";
import { type CritterGraph, wordsOf } from "../protocol/state-graph";
import { type Trace, usedChance } from "../protocol/trace";
import { HostedCritter } from "../remote/critter-under-test";
import { hostedExplorer } from "../remote/state-explorer";
import { withReadableFields } from "../tracing/instrument";
import { outlineOf } from "../tracing/statements";
import { follow } from "./follow";
import { depthsIn, minimised, type ModelGraph } from "./minimise";
import { RecordedModel } from "./model";
import { modelOracle } from "./model-oracle";
import { parametersOf } from "./model-signature";
import { exampleOf, played, recordCrowds, withAllLooks } from "./play-model";
import { type Example, type Recording, RECORDING_VERSION } from "./recording";
import { ModelScenarios } from "./scenarios";
import { longLivesToRecord } from "./scenarios-to-record";
import { traitsOf } from "./traits";

/* Turns an instructor's class into a recording. A `UsageError` says why a class cannot be a model. */

export interface ModelSource {
  /** The file that holds the model, which is one of `files`. */
  readonly path: string;
  readonly species: string;
  /** The source files in its folder. */
  readonly files: readonly SourceFile[];
  readonly arguments?: readonly (readonly Argument[])[];
}

/** `files` are the paths of the files that the model was built from. */
export interface Recorded {
  readonly recording: Recording;
  readonly files: readonly string[];
}

/** The same for every run, so that a recording depends on the model alone. */
const SEED = "recording";
const MOST_STATES = 2500;
const [JAVA_WORK, SCRIPT_WORK] = [1_500_000, 150_000];

export async function buildModel(
  { path, species, files }: ModelSource,
  hosts: Hosts,
  framework: readonly string[],
): Promise<{ program: Program; catalogue: Catalogue }> {
  const readable = await Promise.all(
    files.map(async (file) =>
      file.language === "java" ? file : withReadableFields(file, await outlineOf(file)),
    ),
  );
  const catalogue = await catalogueOf(readable, { framework, prefer: path });
  const own = catalogue.declarations.filter(
    ({ file, isAbstract }) => file.path === path && !isAbstract,
  );
  const named = (name: string) => own.find((one) => one.name === name);
  const declaration =
    named(species) ?? named(path.replace(/\.\w+$/, "")) ?? own.find(({ superclass }) => superclass);
  if (declaration === undefined) throw new UsageError("It holds no class that extends Critter.");
  const [build] = await (
    await hosts.for(declaration.file.language)
  ).build(catalogue, [declaration]);
  if (build.kind === "built") return { program: build.program, catalogue };
  const errors = build.kind === "failed" ? build.errors : [build.error];
  throw new UsageError(compileFailure(declaration.name, errors).message);
}

function isUnknown({ transitions }: Branch): boolean {
  return transitions.some(({ answer, next }) => answer === SKIPPED || next < 0);
}

/** The explored part of the graph. Only the last node may be unfinished, where the budget ran out. */
function usablePart(graph: CritterGraph): ModelGraph {
  if (
    graph.marks.has("unreadableState") ||
    graph.marks.has("unsound") ||
    graph.nodes.length === 0
  ) {
    throw new UsageError(
      "Its state cannot be read. Keep it in fields that hold numbers, texts, enums, colors, arrays or lists, and keep no CritterInfo.",
    );
  }
  const all = graph.nodes as ModelGraph["nodes"];
  const nodes = all.length > 100 && all[all.length - 1].some(isUnknown) ? all.slice(0, -1) : all;
  if (!nodes.flat().some(isUnknown)) return { nodes, looks: graph.looks };
  throw new UsageError(
    "Its random choices cannot all be followed. Draw with nextInt(n) or Math.random(), keep the choice " +
      "and not the number, and do not read the clock. A choice among thousands of values, such as any color, " +
      "cannot be a model's: give that part as free.",
  );
}

/** The first answer in which the model itself departs from the recording, in these lives or in the scenarios that students get. */
async function departureFrom(
  recording: Recording,
  target: Target,
  underTest: HostedCritter,
  longLives: readonly Trace[],
): Promise<Trace | undefined> {
  const model = new RecordedModel(recording);
  const scenarios = new ModelScenarios(target, model, traitsOf(model));
  const [{ opening, beyond }, { inOrder, variants, intermittent }] = [
    scenarios.actions(),
    scenarios.looks(),
  ];
  const traces = await played(target, underTest, [
    ...inOrder,
    ...variants.flat(),
    ...intermittent,
    ...opening,
    ...beyond(0),
  ]);
  const following = { model, family: target.family, judged: methodsOf(target.family).slice(1) };
  return [...traces, ...longLives].find((trace) => {
    const expected = follow(following, trace);
    return following.judged.some(
      (method) => modelOracle(following, method, () => expected).wrongSteps(trace).length > 0,
    );
  });
}

/** The lives that leave the recorded states. One that drew random numbers is no rule for another. */
function livesBeyond(recording: Recording, family: Family, lives: readonly Trace[]): Example[] {
  const following = { model: new RecordedModel(recording), family, judged: methodsOf(family) };
  return lives
    .filter((life) => !usedChance(life) && !follow(following, life)[life.answers.length - 1])
    .map((life) => exampleOf([life]));
}

export async function recordModel(
  source: ModelSource,
  hosts: Hosts,
  family: Family,
  framework: readonly string[],
): Promise<Recorded> {
  const { program, catalogue } = await buildModel(source, hosts, framework);
  const { declaration } = program;
  const at = placeOf({ file: source.path, line: declaration.line });
  if (!family.bases.includes(catalogue.ancestorsOf(declaration).at(-1) ?? ""))
    throw new UsageError(`${declaration.name} (${at}) does not extend Critter.`);
  const parameters = await parametersOf(
    lineageOf(catalogue, declaration),
    family.enums,
    source.arguments?.[0].length,
  );
  const signature = signatureWith(parameters, source.arguments, family.enums);
  const target = { species: { name: declaration.name }, signature, family, seed: SEED };
  const underTest = new HostedCritter(program, signature, family);
  const first = new ScenarioBuilder(target, "crowd");
  crowd(first, 20);
  await played(target, underTest, [
    birthScenario(target),
    first.scenario(inSimulatorOrder(first.steps)),
  ]);

  const files = catalogue.files.filter(({ path }) => program.files.includes(path));
  const state = declaration.file.language === "java" ? undefined : await scriptStateOf(files);
  if (state && "hidden" in state)
    throw new UsageError(
      `It has ${state.hidden}, so its states cannot be explored. Keep its state in fields, and its code in methods.`,
    );
  const work = state ? SCRIPT_WORK : JAVA_WORK;
  const budget = {
    merges: true,
    depth: MOST_STATES,
    leastWork: 0,
    mostWork: work,
    mostStates: MOST_STATES,
    probes: 64,
  };
  const options = { ...budget, stream: streamState(SEED), infoMasks: family.views.masks };
  const graph = await hostedExplorer(program, target, state).explore(options, [], false);
  if (graph === undefined)
    throw new UsageError("It hung or ran out of memory while its states were explored.");
  const [anything] = anyOf([], family.views.specificationFor(bitsRead(graph), false)).alternatives;
  const fails = graph.nodes.some((node) =>
    node?.some((one) => one.transitions.some(({ answer }) => answer < 0 && answer !== SKIPPED)),
  );
  for (const witness of fails ? searchProduct(graph, anything.answers).witnesses : [])
    await played(target, underTest, [
      new Scenario(SEED, inSimulatorOrder(stepsOfWitness(witness, target))),
    ]);

  const whole = usablePart(graph);
  const crowds = graph.marks.has("shared") ? await recordCrowds(target, underTest) : undefined;
  const explored = { ...whole, depth: Math.min(...depthsIn(whole).slice(whole.nodes.length)) };
  const toPlay = explored.depth < Infinity ? longLivesToRecord(target) : [];
  const longLives = await played(
    target,
    underTest,
    toPlay.map((life) => life.withSteps(withAllLooks(life))),
  );
  let departure: Trace | undefined;
  // A repetition that was assumed to go on is given up if the model does not bear it out.
  for (const { nodes, looks, depth } of [minimised(whole) ?? [], explored].flat()) {
    const recording: Recording = {
      recordingVersion: RECORDING_VERSION,
      signature: {
        parameters: [...signature.parameters],
        argumentLists: signature.argumentLists.map((list) => [...list]),
      },
      settings: [...family.driverSettings],
      nodes: nodes.map(wordsOf),
      looks: looks.map(([color, text]) => [color ?? 0, text ?? ""]),
      ...(depth < Infinity && { depth }),
      ...(crowds && { crowds }),
    };
    departure = await departureFrom(recording, target, underTest, longLives);
    if (departure) continue;
    const lives = livesBeyond(recording, family, longLives);
    return {
      recording: { ...recording, ...(lives.length > 0 && { lives }) },
      files: program.files,
    };
  }
  throw new UsageError(
    departure?.scenario.isInSimulatorOrder
      ? "It does not behave the same way twice, so it cannot be recorded."
      : "It is not steady: its answers depend on how often getColor() and toString() are called. Those two must change nothing.",
  );
}
