/** Sheets that hold the user's own work. An address is easily left, so the store keeps these. */

import { store } from "../store/store";
import { linkWith, orderOf, runKey, type Order } from "./order";

const KEPT_SHEETS = 8;
/** An address that holds a large file would crowd the player's games out of the store. */
const LONGEST_ADDRESS = 100_000;

export function orderAt(address: string): Order {
  return orderOf(new URLSearchParams(address.slice(address.indexOf("?"))));
}

export function keepSheet(order: Order): void {
  const address = linkWith(order);
  if (address.length > LONGEST_ADDRESS) return;
  const isOther = (other: string): boolean => runKey(orderAt(other)) !== runKey(order);
  store(({ sheets }) => ({ sheets: [address, ...sheets.filter(isOther)].slice(0, KEPT_SHEETS) }));
}
