import type { Build } from "./host";
import type { Hosts } from "./hosts";
import type { Catalogue } from "../source/catalogue";
import type { Declaration } from "../source/declaration";

/**
 * Builds each class in the host for its language. A host that fails rejects only its own builds.
 */
export function buildAll(
  hosts: Hosts,
  catalogue: Catalogue,
  wanted: readonly Declaration[],
): Map<Declaration, Promise<Build>> {
  const builds = new Map<Declaration, Promise<Build>>();
  for (const java of [true, false]) {
    const group = wanted.filter(({ file }) => (file.language === "java") === java);
    if (group.length === 0) continue;
    const built = hosts.for(group[0].file.language).then((host) => host.build(catalogue, group));
    group.forEach((declaration, index) => {
      const build = built.then((all) => all[index]);
      // The caller may await it after it has failed, which must not be an unhandled rejection.
      build.catch(() => {});
      builds.set(declaration, build);
    });
  }
  return builds;
}
