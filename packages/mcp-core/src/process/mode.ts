/** Whether a process talks to the real provider, or to its simulator about sample data. */
export type Mode = "live" | "sandbox";
