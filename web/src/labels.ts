/** The labels of controls. The engine reads the same file, so its messages name them rightly. */

import { boxes, fields, values } from "./labels.json";

export const LABELS = { ...fields, ...boxes, ...values };

export const DIFFICULTIES: [string, string][] = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];
