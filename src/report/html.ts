import { readFileSync } from "node:fs";
import { assetPath } from "../assets.ts";
import type { Finding, Results } from "../results/model.ts";
import { elementsReport } from "./elements-report.ts";
import { FINDINGS_STYLE, findingsHtml } from "./html-findings.ts";

/** Nothing is loaded from anywhere: the viewer and the data are both in the page. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** One page that works offline. */
export function htmlReport(results: Results, findings: readonly Finding[]): string {
  const viewer = readFileSync(assetPath("mutation-test-elements.js"), "utf8");
  // With no "<" in it, the data cannot end its script element.
  const data = JSON.stringify(elementsReport(results, findings)).replaceAll("<", "\\u003c");
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>typemut report</title>
<style>${FINDINGS_STYLE}</style>
<script>${viewer}</script>
</head>
<body>
${findingsHtml(findings, results)}
<mutation-test-report-app title-postfix="typemut"></mutation-test-report-app>
<script id="report" type="application/json">${data}</script>
<script>
const app = document.querySelector("mutation-test-report-app");
app.report = JSON.parse(document.getElementById("report").textContent);
app.addEventListener("theme-changed", () => {
  Object.assign(document.body.style, { backgroundColor: app.themeBackgroundColor, colorScheme: app.theme, color: "CanvasText" });
});
// The viewer puts the open file in the address, and that file is what the reader wants to see.
const showFindings = () => { document.getElementById("findings").hidden = /^#\\w+\\/./.test(location.hash); };
addEventListener("hashchange", showFindings);
showFindings();
</script>
</body>
</html>
`;
}
