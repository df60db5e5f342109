/* Which folders of `src` may import which. Type-only imports count. */

/** Within each parent, a folder may import only the folders before it. List a new folder here. */
const LAYERS = {
  src: `source intake hosts style verification contest viewer grading assignment scaffold species reports
    gradebook review worlds library jest cli`,
  "src/hosts": "process java script",
  "src/species":
    "api protocol plan remote tracing model-check checks recording assignment validation submission contest watch page drivers matchers",
  "src/worlds/critters": `api engine model model-check family generation remote checks validation
    assignment simulation watch contest page drivers matchers`,
  "src/worlds/eat-fight": `api engine family model remote checks assignment simulation watch contest
    page drivers matchers`,
  "src/worlds/buggles": `engine api protocol model generation remote checks validation assignment
    watch page drivers matchers`,
};

function forbid(name, from, to) {
  return { name, severity: "error", from, to };
}

function layerRules([parent, list]) {
  const folders = list.split(/\s+/);
  return folders.map((folder, index) =>
    forbid(
      "imports-a-later-folder",
      { path: `^${parent}/${folder}/` },
      {
        path: `^${parent}/[^/]+/`,
        pathNot: `^${parent}/(${folders.slice(0, index + 1).join("|")})/`,
      },
    ),
  );
}

/** Both arguments are patterns for folders under `src`. */
function apart(from, to) {
  return forbid("folders-kept-apart", { path: `^src/(${from})/` }, { path: `^src/(${to})/` });
}

export default {
  forbidden: [
    { ...forbid("folder-ring", {}, { circular: true }), scope: "folder" },
    ...Object.entries(LAYERS).flatMap(layerRules),
    apart("hosts", "intake"),
    apart("style|reports", "intake|hosts"),
    apart("worlds/[^/]+/(engine|model)", "source|intake|hosts|grading|worlds/[^/]+/checks"),
    apart(
      "worlds/critters/drivers",
      "worlds/critters/(?!api/|engine/|model/|family/|remote/|drivers/)[^/]+",
    ),
    forbid(
      "world-imports-reports",
      // A matcher's message is a small report, so matchers may lay out text as reports do.
      { path: "^src/worlds/", pathNot: "/matchers/" },
      { path: "^src/(reports|gradebook)/" },
    ),
    forbid(
      "world-imports-another-world",
      { path: "^src/worlds/([^/]+)/" },
      { path: "^src/worlds/", pathNot: "^src/worlds/$1/" },
    ),
    forbid(
      "reaches-a-world-past-the-list",
      { path: "^src/(library|cli|jest)/", pathNot: "^src/jest/index\\.ts$" },
      { path: "^src/worlds/[^/]+/" },
    ),
    forbid(
      "shared-file-imports-a-folder",
      { path: "^src/[^/]+$", pathNot: "^src/index\\.ts$" },
      { path: "^src/[^/]+/" },
    ),
    forbid(
      "imports-an-entry-point",
      { pathNot: "^src/(jest/|worlds/list\\.ts$)" },
      { path: "^src/(index|worlds/[^/]+/world)\\.ts$" },
    ),
    // Engines run in the browser too.
    forbid(
      "engine-imports-node",
      { path: "^src/worlds/[^/]+/(engine|model)/" },
      { dependencyTypes: ["core"] },
    ),
    // No other rule would see such an import.
    forbid("unresolved-import", {}, { path: "^\\.", couldNotResolve: true }),
  ],
  options: { tsPreCompilationDeps: true, exclude: { path: "node_modules" } },
};
