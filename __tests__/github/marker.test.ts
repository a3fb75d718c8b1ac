import { expect, test } from "vitest";
import { projectKey, readMarker, withMarker } from "../../src/github/marker.ts";

const RELEASED = "<!-- typemut-action:v1 open project=cdb4ee2a checker=mypy finding=1.ab.cd.1.ef-01 -->\n\nText";

test("the released form of the marker is written and read", () => {
  const marker = { state: "open", project: projectKey("."), checker: "mypy", fingerprint: "1.ab.cd.1.ef-01" } as const;
  expect(withMarker(marker, "Text")).toBe(RELEASED);
  expect(readMarker(RELEASED)).toEqual({ ...marker, text: "Text" });
});

test("a marker quoted further down is not one", () => {
  expect(readMarker(`Look:\n${RELEASED}`)).toBeUndefined();
});
