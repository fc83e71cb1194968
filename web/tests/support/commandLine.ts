import { execFileSync } from "node:child_process";

export interface Row {
  from: string;
  to: string;
  steps: number;
  ladder: string[];
  count: string;
  difficulty: string;
}

/** Runs the command line, which is what the page must agree with. */
export function wordladder(args: string, ...paths: string[]): Buffer {
  const program = process.env.WORDLADDER;
  if (!program) throw new Error("run these tests with scripts/test-web, which sets WORDLADDER");
  return execFileSync(program, [...args.split(" "), ...paths], { stdio: "pipe" });
}

export function rows(args: string): Row[] {
  const lines = wordladder(`${args} --format json`).toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line) as Row);
}

export function row(args: string): Row {
  const [first] = rows(args);
  if (!first) throw new Error(`${args} gave nothing`);
  return first;
}
