export interface Method {
  /** As `--method` takes it. */
  name: string;
  title: string;
  idea: string;
}

/** In the order of a lesson: each mends a fault of those before it. */
export const METHODS: Method[] = [
  {
    name: "paths",
    title: "Whole paths",
    idea: "Queues every path, so it reaches a word again by each way to it.",
  },
  {
    name: "scan",
    title: "Scan",
    idea: "Visits a word once, but compares it with every word not yet visited.",
  },
  {
    name: "matrix",
    title: "Matrix",
    idea: "Compares every pair of words first, and then only reads the table.",
  },
  {
    name: "buckets",
    title: "Buckets",
    idea: "Files each word under patterns such as c*ld, so its neighbours are looked up.",
  },
  {
    name: "bidirectional",
    title: "Both ends",
    idea: "Tries each letter in each place, and grows the smaller side until the two meet.",
  },
  {
    name: "auto",
    title: "Tuned",
    idea: "Both ends again, with each word packed into a number. Solve uses this one.",
  },
];
