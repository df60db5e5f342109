import type { Submission } from "../../src/intake/submission";
import {
  BEAR,
  fileOf,
  folderOf,
  LION,
  pathsOf,
  readClass,
  under,
  zipOf,
  type Files,
} from "./sample-files";

const CLEAN = { files: [{ path: "Bear.java", text: BEAR }], notes: [], unread: [] };
const TYPED_IN = { files: [], unreadable: expect.stringContaining("text entry") };

const record = (folder: string, time: string, ...submitters: string[]): string =>
  `${folder}:\n  :submitters:\n${submitters.join("")}  :created_at: ${time}\n  :score: 18.0\n`;
const submitter = (name: string, key: string): string => `  - :name: ${name}\n    ${key}\n`;

const DOWNLOADS: [string, Files, object[]][] = [
  [
    "Canvas",
    {
      "astudent_1001_5001_Bear.java": BEAR,
      "bstudent_LATE_1002_5002_Bear-1.java": BEAR,
      "bstudent_LATE_1002_5003_my_2_3_Lion.java": LION,
      "cstudent_1003_text.html": "",
      "éstudent_1004_link.html": "",
    },
    [
      { id: "1001", name: "astudent", late: false, ...CLEAN },
      { id: "1002", late: true, files: [{ path: "Bear-1.java" }, { path: "my_2_3_Lion.java" }] },
      { id: "1003", ...TYPED_IN },
      { id: "1004", name: "éstudent", ...TYPED_IN },
    ],
  ],
  [
    "Moodle",
    {
      "Student A_1001_assignsubmission_file/Bear.java": BEAR,
      "Student B_1002_assignsubmission_file_Bear.java": BEAR,
      "Student C_1003_assignsubmission_file_/Bear.java": BEAR,
      "Student D_1004_assignsubmission_onlinetext/onlinetext.html": "",
      "Participant_1005_assignsubmission_file/src/Bear.java": BEAR,
      "Default group_assignsubmission_file/Bear.java": BEAR,
    },
    [
      { id: "1001", name: "Student A", ...CLEAN },
      { id: "1002", name: "Student B", ...CLEAN },
      { id: "1003", name: "Student C", ...CLEAN },
      { id: "1004", ...TYPED_IN },
      { id: "1005", files: [{ path: "src/Bear.java" }] },
      { id: "Default group", ...CLEAN },
    ],
  ],
  [
    "Blackboard",
    {
      "HW_9_stu_a_attempt_2026-10-04-23-00-00.txt": "Name: Student A (stu_a)\r\n",
      "HW_9_stu_a_attempt_2026-10-04-23-00-00_Lion.java": LION,
      "HW_9_stu_a_attempt_2026-10-05-21-05-00.txt": "Name: Student A (stu_a)\r\n",
      "HW_9_stu_a_attempt_2026-10-05-21-05-00_Bear.java": BEAR,
      "HW_9_stub_attempt_2026-10-05-21-05-00.txt": "\uFEFFNom : Student B (stub)\n",
      "HW_9_stuc_attempt_2026-10-05-21-05-00_Bear.java": BEAR,
    },
    [
      { id: "stu_a", name: "Student A", ...CLEAN },
      { id: "stub", name: "Student B", ...TYPED_IN },
      { id: "stuc", ...CLEAN },
    ],
  ],
  [
    "Brightspace",
    {
      "1001-2001 - Student A - Sep 30, 2026 1159 PM/Bear.java": "old",
      "1001-2001 - Student A - Oct 5, 2026 1205 AM/Bear.java": "old",
      "1001-2001 - Student A - Oct 5, 2026 1205 PM/Bear.java": "old",
      "1001-2001 - Student A - Oct 5, 2026 905 PM/Bear.java": BEAR,
      "1002-2001 - stub - Student B - Oct 9, 2026 905 PM - Bear.java": "old",
      "1002-2001 - stub - Student B - Oct 10, 2026 805 AM - Bear.java": BEAR,
      "1003-2001 - Student C - 5 October 2026 2105/Bear - Copy.java": BEAR,
      "index.html": "",
    },
    [
      { id: "1001", name: "Student A", ...CLEAN },
      { id: "1002", name: "Student B", ...CLEAN },
      { id: "1003", files: [{ path: "Bear - Copy.java" }] },
    ],
  ],
  [
    "Gradescope",
    {
      "submission_5001/Bear.java": BEAR,
      "submission_5002/Bear.java": "old",
      "submission_5003/Bear.java": BEAR,
      "submission_5005/Bear.java": BEAR,
      "submission_metadata.yml": [
        "---\n",
        record(
          "submission_5001",
          "2026-10-05 21:05:00.000000000 -04:00",
          submitter("Student A", ":sid: 0017"),
        ),
        "  :results:\n    output: 'ends in a line break\n\n'\n",
        record(
          "submission_5002",
          "2026-10-05 23:00:00.000000000 Z",
          submitter("Student A", ":sid: '0017'"),
        ),
        record(
          "submission_5003",
          "",
          submitter("Student B", ":sid: '1002'"),
          submitter("Student C", ":email: c@example.edu"),
        ),
        record("submission_5004", "", submitter("Student D", ":sid: '1004'")),
        "submission_5005:\n  :submitters: [{\n",
      ].join(""),
    },
    [
      { id: "0017", name: "Student A", ...CLEAN },
      { id: "1002", name: "Student B", ...CLEAN },
      { id: "1004", unreadable: expect.stringContaining("not in the download") },
      { id: "c@example.edu", name: "Student C", ...CLEAN },
      { id: "submission_5005", ...CLEAN },
    ],
  ],
];

const submissionsIn = async (files: Files): Promise<Submission[]> =>
  (await readClass(folderOf(files))).submissions;

describe.each(DOWNLOADS)("a %s download", (platform, files, expected) => {
  it.each<[string, () => string | Promise<string>]>([
    ["unpacked", () => folderOf(files)],
    ["zipped", async () => fileOf("hw9.zip", await zipOf(files))],
    ["in an outer folder", () => folderOf(under("hw9", files))],
    ["zipped in an outer folder", async () => fileOf("a.zip", await zipOf(under("hw9", files)))],
    [
      "as the only zip in a folder",
      async () => folderOf({ "hw9.zip": await zipOf(files), "README.md": "" }),
    ],
    [
      "unpacked beside its zip",
      async () => folderOf({ ...under("hw9", files), "hw9.zip": await zipOf(files) }),
    ],
    [
      "unpacked around its zip",
      async () => folderOf({ ...files, "submissions.zip": await zipOf(files) }),
    ],
  ])("gives each student's latest attempt when it is %s", async (_, path) => {
    const { submissions, notes } = await readClass(await path());
    expect(submissions).toMatchObject(expected);
    expect(notes).toContain(`${platform} download`);
  });

  it("is not graded as one student's work when it lies beside another folder", async () => {
    const [, misplaced] = await submissionsIn({ "a/Bear.java": BEAR, "b.zip": await zipOf(files) });
    expect(misplaced.unreadable).toContain(`${platform} download`);
  });

  it("also lists a folder that was added by hand", async () => {
    const { ids } = await readClass(folderOf({ ...files, "zz-by-email/Bear.java": BEAR }));
    expect(ids).toHaveLength(expected.length + 1);
    expect(ids.at(-1)).toBe("zz-by-email");
  });
});

describe("a download's odd cases", () => {
  it("keep the name of a zip that a student uploaded", async () => {
    const [submission] = await submissionsIn({
      "astudent_1001_5001_hw9.zip": await zipOf({ "Bear.java": BEAR }),
    });
    expect([submission.id, ...pathsOf(submission)]).toEqual(["1001", "hw9.zip/Bear.java"]);
  });

  it("include Canvas's anonymous grading", async () => {
    const [submission] = await submissionsIn({ "LATE_anon_x7Kq2_5001_Bear.java": BEAR });
    expect(submission).toMatchObject({ id: "x7Kq2", late: true, ...CLEAN });
    expect(submission.name).toBeUndefined();
  });

  it("keep two students with one name apart", async () => {
    const submissions = await submissionsIn({
      "astudent_1_5_Bear.java": BEAR,
      "astudent_2_6_Bear.java": BEAR,
    });
    expect(submissions.map(({ id }) => id)).toEqual(["1", "2"]);
  });

  it("keep two students who typed the same id into Gradescope apart", async () => {
    const submissions = await submissionsIn({
      "submission_1/Bear.java": BEAR,
      "submission_2/Bear.java": BEAR,
      "submission_metadata.yml":
        record("submission_1", "", submitter("Student A", ":sid: '0'")) +
        record("submission_2", "", submitter("Student B", ":sid: '0'")),
    });
    expect(submissions).toMatchObject([
      { id: "0", name: "Student A" },
      { id: "0 (2)", name: "Student B" },
    ]);
  });

  it("keep every Brightspace attempt when the dates cannot be ordered", async () => {
    const [submission] = await submissionsIn({
      "1001-2001 - Student A - 5 sierpnia 2026 2105/Bear.java": "one",
      "1001-2001 - Student A - 6 sierpnia 2026 905/Bear.java": "other",
    });
    expect(pathsOf(submission)).toEqual([
      "5 sierpnia 2026 2105/Bear.java",
      "6 sierpnia 2026 905/Bear.java",
    ]);
  });
});
