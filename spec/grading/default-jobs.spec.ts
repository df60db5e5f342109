import { defaultJobs } from "../../src/grading/default-jobs";
import { folderWith } from "../support/command";

const GB = 2 ** 30;

function jobsIn(groups: string, files: Record<string, string | number>) {
  const limits = Object.entries(files).map(([name, text]) => [
    `sys/fs/cgroup/${name}`,
    `${text}\n`,
  ]);
  const root = folderWith({ "proc/self/cgroup": groups, ...Object.fromEntries(limits) });
  return defaultJobs({ cores: 8, bytes: 64 * GB, root });
}

it.each([
  { cores: 8, bytes: 64 * GB, jobs: 8 },
  { cores: 8, bytes: GB, jobs: 2 },
  { cores: 8, bytes: GB / 4, jobs: 1 },
  { cores: 96, bytes: 512 * GB, jobs: 16 },
])("runs $jobs jobs on $cores cores with $bytes bytes", ({ jobs, ...machine }) => {
  expect(defaultJobs({ ...machine, root: folderWith() })).toBe(jobs);
});

it("takes a control group without limits for the whole machine", () => {
  expect(jobsIn("0::/\n", { "cpu.max": "max 100000", "memory.max": "max" })).toBe(8);
  const files = { "cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000 };
  expect(jobsIn("1:cpu:/\n", files)).toBe(8);
});

it("keeps to a container's share of the processors, rounded up", () => {
  expect(jobsIn("0::/\n", { "cpu.max": "250000 100000" })).toBe(3);
  expect(jobsIn("0::/\n", { "cpu.max": "50000 100000" })).toBe(1);
});

it("keeps to the memory of a group above its own", () => {
  expect(jobsIn("0::/ci/job\n", { "ci/memory.max": 2 * GB, "ci/job/memory.max": "max" })).toBe(5);
});

it("reads the first version of control groups, where a container sees its own at the top", () => {
  const groups = "4:memory:/docker/a\n3:cpu,cpuacct:/docker/a\n";
  const share = {
    "cpu,cpuacct/cpu.cfs_quota_us": 400000,
    "cpu,cpuacct/cpu.cfs_period_us": 100000,
  };
  expect(jobsIn(groups, share)).toBe(4);
  expect(jobsIn(groups, { ...share, "memory/memory.limit_in_bytes": GB })).toBe(2);
});
