export type { Activity, ActivityEntry, Actor, Days } from "./activity.ts";
export { type AppWithApprovals, withApprovals } from "./app.ts";
export { type Approver, type Decided, type Desk, mayActFor, type RequestInFull } from "./desk.ts";
export type { ApprovalOptions, ApprovalSettings } from "./options.ts";
export type { LimitLeft } from "./policy/limits.ts";
export type { ActionState, ApprovalRequest, RequestRow, RequestStatus } from "./requests/request-view.ts";
