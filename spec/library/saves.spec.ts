import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { onSave } from "../../src/library/saves";
import { folderWith } from "../support/command";

it("hears of a file in a new subfolder, and of nothing that tools write", async () => {
  const folder = folderWith({ ".git/a": "", "node_modules/a": "", "reports/a": "" });
  let saves = 0;
  const watcher = onSave(folder, () => saves++);
  for (const file of [".git/a", "node_modules/a", "reports/a", "Bear.class"]) {
    writeFileSync(`${folder}/${file}`, "x");
  }
  await setTimeout(400);
  const early = saves;
  mkdirSync(`${folder}/src`);
  writeFileSync(`${folder}/src/Bear.java`, "x");
  while (saves === early) await setTimeout(20);
  watcher.close();
  expect([early, saves]).toEqual([0, 1]);
});

it("follows one file through saves by rename", async () => {
  const folder = folderWith({ "Bear.java": "" });
  let saves = 0;
  const watcher = onSave(`${folder}/Bear.java`, () => saves++);
  for (const count of [1, 2]) {
    writeFileSync(`${folder}/new`, `${count}`);
    renameSync(`${folder}/new`, `${folder}/Bear.java`);
    while (saves < count) await setTimeout(20);
  }
  watcher.close();
  expect(saves).toBe(2);
});
