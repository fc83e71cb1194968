import { execFileSync, spawnSync } from "node:child_process";

export interface Row {
  from: string;
  to: string;
  steps: number;
  ladder: string[];
  count: string;
  difficulty: string;
}

function program(): string {
  const path = process.env.WORDLADDER;
  if (!path) throw new Error("run these tests with scripts/test-web, which sets WORDLADDER");
  return path;
}

/** Runs the command line, which is what the page must agree with. */
export function wordladder(args: string, ...paths: string[]): Buffer {
  return execFileSync(program(), [...args.split(" "), ...paths], { stdio: "pipe" });
}

/** Its output, whether the answer is yes or no. */
export function printed(args: string, ...paths: string[]): string {
  return spawnSync(program(), [...args.split(" "), ...paths], { encoding: "utf8" }).stdout;
}

export function refusal(args: string): string {
  return spawnSync(program(), args.split(" "), { encoding: "utf8" }).stderr;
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
