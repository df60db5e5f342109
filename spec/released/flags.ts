/** Each flag in a command's help, with each choice, as in "-w", "--seed <>" and "--format groups". */
export function flagsIn(help: string) {
  return help
    .split(/^ {2}(?=-)/m)
    .slice(1)
    .flatMap((entry) => {
      const [, names, value] = /^((?:-\w, )?--[\w-]+)( [<[]\S+)?/.exec(entry)!;
      const kind = value?.replace(/(?<=[<[]).*?(?=(\.\.\.)?[>\]]$)/, "") ?? "";
      const choices = /\(choices:\s+([^)]*?)(,\s+default:|\))/.exec(entry)?.[1];
      const values = choices ? (JSON.parse(`[${choices}]`) as string[]) : [];
      return names
        .split(", ")
        .flatMap((name) => [name + kind, ...values.map((one) => `${name} ${one}`)]);
    });
}
