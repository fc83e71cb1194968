import type { JSX } from "preact";
import type { ListName } from "../address";
import { Choice, type Values } from "../ui/fields";
import { ownList } from "./ownList";

/** The list that a form starts with, where the address names none. */
export function preferredList(): ListName {
  return ownList() ? "own" : "english";
}

export function chosenList(values: Values): ListName {
  return values("list") === "own" ? "own" : "english";
}

/** Shown only to those who have a list of their own. */
export function ListChoice({
  value,
  onChange,
}: {
  value: ListName;
  onChange?: (list: ListName) => void;
}): JSX.Element | null {
  const own = ownList();
  if (!own) return null;
  return (
    <Choice
      name="list"
      label="Word list"
      value={value}
      options={[
        ["english", "English"],
        ["own", own.file.name],
      ]}
      onChange={(list) => onChange?.(list as ListName)}
    />
  );
}
