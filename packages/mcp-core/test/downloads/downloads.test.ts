import { expect, it } from "vitest";
import { defineDownloads } from "../../src/downloads/index.ts";
import { createRecords } from "../../src/store/records.ts";

/** A statement as version 0.1.0 stored it, with the id and the link's token that it gave out. */
const RELEASED = {
  kind: "statement",
  version: 2,
  key: "8e92197ddb017baa88effa5feaf0e988e413d3a2feb84f13f1a90f187e93115f",
  value: {
    iv: "oj9OeTaqge1Z2wU2",
    tag: "lN8KPGA6igi0YcvD1NNCTA==",
    data: "LsiQOxYSWycmirfz8RhKi6PfIs9xZxGRWOjX4q4HXP8NRVTSFQcwM9cNx4L+fFelSr/+ZdvU7m9IkadITooFj25KlQF0RLEv/Rqk2gXn",
  },
  id: "71d2fdb6a527aeabc85daa5bce33b655f44c23b1bfa0da93cc64132cb837f0b8",
  downloadToken: "240ef56695bdcaf176ce0981dcd1a0da1758947cea223775",
};

function start(name, mimeType) {
  const runtime = { records: createRecords({ keyPrefix: "" }), publicUrl: "http://localhost" };
  const downloads = defineDownloads({
    name,
    mimeType,
    uri: "app://files/{id}",
    path: "/files",
    title: "",
    description: "",
  });
  const files = downloads.open(runtime);
  const readAs = (userId, id) => downloads.resource(() => files).read({ id }, { caller: { userId } });
  return { ...runtime, files, readAs, routes: downloads.routes(runtime) };
}

it("opens a statement that the first release stored, by its link and for its owner", async () => {
  const { records, routes, readAs } = start("statement", "text/csv");
  await records(RELEASED.kind, RELEASED.version).set(RELEASED.key, RELEASED.value, 60_000);
  const response = await routes.request(`/files/${RELEASED.downloadToken}`);
  const csv = "Date\r\n2026-03-02\r\n";
  expect([response.headers.get("content-type"), await response.text()]).toEqual(["text/csv; charset=utf-8", csv]);
  expect([await readAs("ana", RELEASED.id), await readAs("ben", RELEASED.id)]).toEqual([csv, undefined]);
});

it("serves any bytes unchanged, under a name that cannot break its header", async () => {
  const { files, routes } = start("advice", "application/pdf");
  const bytes = Buffer.from([0, 10, 255, 254]);
  const { url } = await files.save({ userId: "ana", fileName: 'a/"b\r\né.pdf', bytes });
  const response = await routes.request(url);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/pdf",
    "content-disposition": 'attachment; filename="a--b---.pdf"',
  });
  expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
  expect((await routes.request(`${url}0`)).status).toBe(404);
});
