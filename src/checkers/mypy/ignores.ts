import type { Ignores } from "../kind.ts";

export const mypyIgnores: Ignores = {
  tags: ["type"],
  ownsTypeCodes: true,
  unreported(args, [configuration]) {
    const flag = args.findLast((arg) => /^--(no-)?warn-unused-ignores$/.test(arg));
    const { warn_unused_ignores: warns, strict } = configuration?.values ?? {};
    const isConfigured = args.includes("--strict") || /^(true|yes|on|1)$/i.test(String(warns ?? strict));
    return (flag ? !flag.startsWith("--no-") : isConfigured) ? [] : ["type"];
  },
};
