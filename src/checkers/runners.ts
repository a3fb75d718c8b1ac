/** A program that starts another one, such as `uv run`. */
export interface Runner {
  /** Its name and subcommands. Options may stand between them. */
  readonly words: readonly string[];
  /** Options whose value is the next word. */
  readonly valued?: readonly string[];
  /** Options whose value is the folder in which the program runs. */
  readonly folderOptions?: readonly string[];
  /** Words of its own before the program, such as the duration of `timeout`. */
  readonly operands?: number;
  /** It takes the name of a package, not of any program. */
  readonly byPackage?: "python" | "node";
  /** It would build another environment for each copy of the project, so it is looked through as a wrapper is. */
  readonly hidesEnvironment?: true;
}

const options = (names: string) => names.trim().split(/\s+/);

const UV = {
  valued: options(`
    --allow-insecure-host --build-constraints --cache-dir --color --config-file --config-setting
    --config-settings-package --constraints --default-index --env-file --exclude-newer --exclude-newer-package --extra
    --extra-index-url --find-links --fork-strategy --from --group --index --index-strategy --index-url
    --keyring-provider --link-mode --no-binary-package --no-build-isolation-package --no-build-package --no-extra
    --no-group --only-group --overrides --package --prerelease --project --python --python-platform --refresh-package
    --reinstall-package --resolution --upgrade-package --with --with-editable --with-requirements
    -C -P -b -c -f -i -p -w`),
  folderOptions: ["--directory"],
};
const NPM = { valued: options("--package --prefix --registry --cache -p"), byPackage: "node" } as const;

export const RUNNERS: readonly Runner[] = [
  { words: ["env"], valued: ["-u", "--unset"], folderOptions: ["-C", "--chdir"] },
  { words: ["exec"] },
  { words: ["command"] },
  { words: ["time"] },
  { words: ["nice"], valued: ["-n"] },
  { words: ["timeout"], valued: options("-k -s --kill-after --signal"), operands: 1 },
  { words: ["uv", "run"], ...UV },
  { words: ["uv", "tool", "run"], ...UV, byPackage: "python" },
  { words: ["uvx"], ...UV, byPackage: "python" },
  { words: ["pipx", "run"], valued: options("--spec --python --index-url --pip-args --with"), byPackage: "python" },
  { words: ["poetry", "run"], valued: ["-P", "--project"], folderOptions: ["-C", "--directory"] },
  { words: ["pdm", "run"], valued: options("-p --project -c --config --venv -k --skip -L --lockfile") },
  {
    words: ["hatch", "run"],
    valued: options("-e --env -p --project --config --data-dir --cache-dir"),
    hidesEnvironment: true,
  },
  { words: ["pipenv", "run"], valued: ["--python"] },
  { words: ["rye", "run"], valued: ["--pyproject"] },
  { words: ["pixi", "run"], valued: options("-e --environment --manifest-path") },
  { words: ["conda", "run"], valued: options("-n --name -p --prefix"), folderOptions: ["--cwd"] },
  { words: ["npx"], ...NPM },
  { words: ["npm", "exec"], ...NPM },
  { words: ["pnpm", "exec"], folderOptions: ["-C", "--dir"] },
  { words: ["pnpm", "dlx"], ...NPM },
  { words: ["bunx"], ...NPM },
  { words: ["yarn", "run"] },
  { words: ["yarn"] },
];
