import type { Draft, SubmittedDraft } from "./draft.ts";
import {
  CLAIM_LEASE_MS,
  type GateRecords,
  isOutstanding,
  isSubmitted,
  type Slot,
  type StoredDraft,
} from "./gate-records.ts";
import { fingerprint } from "./store/index.ts";

/**
 * A place that shows one short-lived offer at a time, such as a price on a screen, and leads to at most one action
 * however often the offer is renewed.
 */
export interface SlotAddress {
  owner: string;
  id: string;
  /** What the slot was opened for, as JSON. It serves no other request. Leave it out to read it whatever that was. */
  request?: unknown;
}

/** `offered` is the only state in which the key should be handed out. `lapsed` and `empty` can be reserved. */
export type SlotStatus<Details> =
  | { state: "empty" }
  | { state: "other_request" }
  | { state: "offered" | "lapsed" | "in_flight"; draft: Draft<Details> }
  | { state: "submitted"; draft: SubmittedDraft<Details> };

/** The right to put the next draft in a slot, for one minute. */
export interface Reservation extends SlotAddress {
  token: string;
}

export const slotId = ({ owner, id }: SlotAddress): string => fingerprint([owner, id]);

const isReserved = (slot: Slot | undefined, now: number): boolean => (slot?.reservation?.until ?? 0) > now;

const isVacant = ({ state }: SlotStatus<unknown>): boolean => state === "empty" || state === "lapsed";

export function slotStatus<Details>(records: GateRecords<Details>, address: SlotAddress): SlotStatus<Details> {
  const slot = records.slot(slotId(address));
  const draft = records.draft(slot?.currentKey);
  if (!draft || (draft.state === "closed" && draft.expiresAt <= records.now)) return { state: "empty" };
  if (address.request !== undefined && slot?.requestHash !== fingerprint(address.request))
    return { state: "other_request" };
  if (isOutstanding(draft)) return { state: "in_flight", draft };
  const isLive = draft.state === "pending" && (draft.slot?.offerEndsAt ?? 0) > records.now;
  return isSubmitted(draft) ? { state: "submitted", draft } : { state: isLive ? "offered" : "lapsed", draft };
}

export function reserveSlot(records: GateRecords<unknown>, reservation: Reservation): boolean {
  const id = slotId(reservation);
  const slot = records.slot(id);
  if (isReserved(slot, records.now) || !isVacant(slotStatus(records, reservation))) return false;
  records.saveSlot(id, {
    requestHash: fingerprint(reservation.request),
    currentKey: slot?.currentKey,
    reservation: { token: reservation.token, until: records.now + CLAIM_LEASE_MS },
  });
  return true;
}

export function releaseSlot(records: GateRecords<unknown>, reservation: Reservation): void {
  const id = slotId(reservation);
  const slot = records.slot(id);
  if (slot?.reservation?.token === reservation.token) records.saveSlot(id, { ...slot, reservation: undefined });
}

/** Makes `key` the slot's only live draft. False if the reservation was lost, or the old offer was taken up after all. */
export function fillSlot<Details>(records: GateRecords<Details>, reservation: Reservation, key: string): boolean {
  const id = slotId(reservation);
  const slot = records.slot(id);
  if (slot?.reservation?.token !== reservation.token || !isVacant(slotStatus(records, reservation))) return false;
  const previous = records.draft(slot.currentKey);
  if (previous?.state === "pending") records.close(previous, "superseded");
  records.saveSlot(id, { requestHash: slot.requestHash, currentKey: key });
  return true;
}

/** A draft in a slot can be claimed only while it is the current one and no successor is on its way. */
export function isDisplaced(records: GateRecords<unknown>, draft: StoredDraft<unknown>): boolean {
  if (!draft.slot) return false;
  const slot = records.slot(draft.slot.id);
  return slot?.currentKey !== draft.key || isReserved(slot, records.now);
}
