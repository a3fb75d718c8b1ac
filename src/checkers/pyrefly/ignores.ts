import { isTable } from "../../table.ts";
import { optionValue, optionValues } from "../configuration.ts";
import type { Ignores } from "../kind.ts";

/** For each tag, the kind of error that reports a needless comment, and the presets that turn it on. */
const ERRORS = {
  type: { error: "unused-type-ignore", presets: ["all"] },
  pyrefly: { error: "unused-ignore", presets: ["all", "strict"] },
};

export const pyreflyIgnores: Ignores = {
  tags: Object.keys(ERRORS),
  mayStandAbove: true,
  unreported(args, [configuration]) {
    const { errors, preset, "enabled-ignores": heeded } = configuration?.values ?? {};
    const flagged = optionValues(args, "--error", "--warn").flatMap((list) => list.split(","));
    return Object.entries(ERRORS).flatMap(([tag, { error, presets }]) => {
      const isPreset = presets.includes(String(optionValue(args, "--preset") ?? preset));
      const severity = (isTable(errors) ? errors[error] : undefined) ?? isPreset;
      const isReported = flagged.includes(error) || (severity !== false && severity !== "ignore");
      return isReported || (Array.isArray(heeded) && !heeded.includes(tag)) ? [] : tag;
    });
  },
};
