/** The page's address. It is all in the fragment, which no server sees or has to know about. */

import { useLayoutEffect, useState } from "preact/hooks";

const VIEWS = ["play", "solve", "make", "learn", "words", "about"] as const;
export type View = (typeof VIEWS)[number];
export type ListName = "english" | "own";

export interface Address {
  view: View;
  query: URLSearchParams;
}

/** Fields that are empty or false are left out, as is the English list. */
export type Fields = Record<string, string | boolean>;

export function linkTo(view: View, fields: Fields = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value && !(name === "list" && value === "english")) {
      query.set(name, value === true ? "1" : value);
    }
  }
  const text = query.toString().replaceAll("%2C", ",");
  return `#/${view}${text && `?${text}`}`;
}

/** Going to the address that is open asks its question again, so that a press always has a result. */
export function goTo(view: View, fields: Fields = {}): void {
  const before = location.hash;
  location.hash = linkTo(view, fields);
  if (location.hash === before) dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Changes the address at once, and leaves no entry for Back. */
export function replaceAddress(view: View, fields: Fields): void {
  history.replaceState(null, "", linkTo(view, fields));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function listOf(query: URLSearchParams): ListName {
  return query.get("list") === "own" ? "own" : "english";
}

export function useAddress(): Address {
  const [address, setAddress] = useState(currentAddress);
  useLayoutEffect(() => {
    const follow = (): void => setAddress(currentAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}

function currentAddress(): Address {
  const [, name, query] = /^#\/(\w+)(?:\?(.*))?$/.exec(location.hash) ?? [];
  return { view: VIEWS.find((view) => view === name) ?? "play", query: new URLSearchParams(query) };
}
