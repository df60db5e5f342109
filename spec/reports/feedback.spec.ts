import { readFileSync } from "node:fs";
import { openArchive } from "../../src/intake/storage/archive";
import { diskFile } from "../../src/intake/storage/disk";
import { type Item, readWhole } from "../../src/intake/storage/item";
import { folderWith } from "../support/command";
import { classIn, ERROR, FAILED, publishWith, REVIEW, classOf, student } from "./made-up";

async function filesIn(items: readonly Item[], prefix = ""): Promise<Record<string, string>> {
  const files = {};
  for (const item of items) {
    if (item.kind === "folder")
      Object.assign(files, await filesIn(await item.list(), `${prefix}${item.name}/`));
    if (item.kind === "file") files[prefix + item.name] = String(await readWhole(item, 2 ** 20));
  }
  return files;
}

async function feedbackIn(out: string) {
  const file = diskFile(Buffer.from(`${out}/feedback.zip`), "feedback.zip");
  const zip = await openArchive(file, { spend() {}, reportPathFaults: false });
  return filesIn(zip.items).finally(() => zip.close());
}

const downloadOf = (...names: string[]) =>
  folderWith(Object.fromEntries(names.map((name) => [name, ""])));

it.each([
  ["team_1_LATE_1001_5001_Lion.java", "team_1_LATE_1001_5001_feedback.txt"],
  [
    "Student A_10_assignsubmission_file/Lion.java",
    "Student A_10_assignsubmission_file_/feedback.html",
  ],
  [
    "1001-2001 - Student A - Oct 5, 2026 905 PM/Lion.java",
    "1001-2001 - Student A - Oct 5, 2026 905 PM/feedback.html",
  ],
])("returns the feedback on %s as %s", async (upload, name) => {
  const { out } = await publishWith(await classIn(downloadOf(upload), FAILED), {});
  expect(await feedbackIn(out)).toEqual({ [name]: expect.stringContaining("It turns early.") });
});

it("holds only settled students, and names those whom the platform cannot be sent a file for", async () => {
  const download = downloadOf(
    "a_1_11_Lion.java",
    "b_2_12_Lion.java",
    "c_3_13_Lion.java",
    "d_4_text.html",
  );
  const rows = ["1,adjustment/contest,1,You won <b>", "1,Lion/moves,5,Close"];
  const { out, text } = await publishWith(await classIn(download, FAILED, REVIEW, ERROR), { rows });
  expect(await feedbackIn(out)).toEqual({
    "a_1_11_feedback.txt": expect.stringMatching(
      /TA: Close.*adjusted by 1 \(contest\). You won <b>.*16\/20\n$/s,
    ),
  });
  expect(text).toContain("Send them their pages: 4 (d).");
});

it.each(["a_1_11_Lion.java", "A_1_assignsubmission_file/Lion.java"])(
  "holds nothing hidden until it is released: %s",
  async (upload) => {
    const result = await classIn(downloadOf(upload), {
      ...FAILED,
      hidden: true,
      message: "secret",
    });
    const reports = await publishWith(result, { rows: ["1,total,13,secret"] });
    expect(JSON.stringify(await feedbackIn(reports.out))).not.toMatch(/secret|Lion.moves|13\/20/);
    const bytes = readFileSync(`${reports.out}/feedback.zip`);
    await reports.publish(result);
    expect(readFileSync(`${reports.out}/feedback.zip`)).toEqual(bytes);
    await reports.publish(result, { release: true });
    expect(JSON.stringify(await feedbackIn(reports.out))).toContain("secret");
  },
);

it("reaches a Moodle partner who uploaded nothing", async () => {
  const roster =
    "Identifier,Full name,Grade,Last modified (grade)\nParticipant 1,A,,-\nParticipant 2,B_b,,-\n";
  const result = await classIn(downloadOf("A_1_assignsubmission_file/Lion.java"));
  const { out } = await publishWith(result, { roster, students: "student,group\n1,x\n2,x" });
  expect(Object.keys(await feedbackIn(out))[1]).toBe("B b_2_assignsubmission_file_/feedback.html");
});

describe("before hidden checks are released", () => {
  const origin = { platform: "Canvas", feedbackPrefix: "a_1_2_" };
  const withTotal = (lion: Parameters<typeof student>[1]) =>
    publishWith(classOf(student("a", { ...lion, hidden: true }, { origin })), {
      rows: ["a,total,12,From your PDF."],
    });

  it("work that only a person could mark shows its total and comment", async () => {
    const { read, text } = await withTotal(REVIEW);
    expect(read("students/a.html")).toMatch(/12\/20.*From your PDF/s);
    expect(text).toContain("Its scores leave out the hidden checks");
  });

  it("a total that could reveal one is only mentioned", async () => {
    const page = (await withTotal(FAILED)).read("students/a.html");
    expect(page).toContain("Your TA has set your total");
    expect(page).not.toMatch(/12\/20|From your PDF/);
  });
});
