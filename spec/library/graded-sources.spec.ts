import { digestOf } from "../../src/grading/scoring";
import { GradedSources } from "../../src/library/graded-sources";

/** Grades a class whose work is `texts`, which the test may then change. */
async function graded(texts: Record<string, string>) {
  const work = (id: string) => ({
    id,
    files: [{ path: "Lion.java", language: "java", text: texts[id] }],
    notes: [],
    unread: [],
  });
  const listed = Object.keys(texts).map((id) => ({ id, read: async () => work(id) }));
  const sources = new GradedSources(listed, (one) => one);
  const results = [];
  for (const one of sources.listed)
    results.push({ id: one.id, digest: digestOf(await one.read()) });
  return () => Promise.all(results.map(async (one) => (await sources.of(one))?.[0].text));
}

it("gives each student the sources that were graded, though they have changed since", async () => {
  const texts = { first: "class A {}", second: "class B {}" };
  const read = await graded(texts);
  texts.first = "changed";
  expect(await read()).toEqual(["class A {}", "class B {}"]);
});

it("reads again what it had no room for, and gives nothing if that has changed", async () => {
  const texts = { huge: " ".repeat(9_000_000), same: "class A {}", changed: "class B {}" };
  const read = await graded(texts);
  texts.changed = "class C {}";
  expect((await read()).slice(1)).toEqual(["class A {}", undefined]);
});
