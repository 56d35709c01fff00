import { BaseUrl, type Endpoint } from "../formats/endpoint.ts";
import { didYouMean, InputError } from "../formats/errors.ts";
import { type Api, PROVIDERS, type Provider } from "./providers.ts";

/** A model, and how to reach it. It is safe to print: the key is behind a function. */
export interface Model {
  /** `provider/name`. */
  id: string;
  provider: string;
  /** What the provider calls it. */
  name: string;
  api: Api;
  baseUrl: string;
  /** Absent for an endpoint that takes no key. */
  keyVariable?: string;
  key(): string | undefined;
  /** Whether the SDK may add an organisation, a project or headers from its own variables. */
  sdkVariables: boolean;
  vision: boolean;
  /** The most requests in flight to its provider. */
  concurrency: number;
  retries: number;
  /** The wait before the first retry. It doubles with each. */
  backoffMs: number;
  timeoutMs: number;
}

export interface ModelOptions {
  /** The user's endpoints. One may replace a preset of the same name. */
  endpoints?: Record<string, Endpoint>;
  /** The most requests in flight, by provider. */
  concurrency?: Record<string, number>;
  /** Where keys and addresses are read: `process.env` by default. */
  env?: Record<string, string | undefined>;
}

/** The model that an id names. Whatever can be known to be wrong without a request is an `InputError`. */
export function resolveModel(id: string, options: ModelOptions = {}): Model {
  const { endpoints = {}, env = process.env } = options;
  const known = [...Object.keys(endpoints), ...Object.keys(PROVIDERS)];
  const [, provider, name] = /^([^/]+)\/(\S+)$/.exec(id) ?? [];
  if (provider === undefined || name === undefined) {
    throw new InputError(
      `The model "${id}" must be written PROVIDER/NAME, as in openai/gpt-5.4. The providers are ${known.join(", ")}.`,
    );
  }
  const endpoint = own(endpoints, provider);
  const preset = endpoint ? undefined : own(PROVIDERS, provider);
  if (!endpoint && !preset) {
    const guess = didYouMean(provider, [...known, "scripted"]);
    throw new InputError(
      `Unknown provider "${provider}" in the model "${id}".${guess} The providers are ${known.join(", ")}.`,
    );
  }

  const keyVariable = endpoint?.key_variable ?? preset?.keyVariable;
  const key = (keyVariable && env[keyVariable]?.trim()) || undefined;
  if (keyVariable && !key && !preset?.keyOptional) {
    throw new InputError(`${id} needs a key: set ${keyVariable} in the environment or in a .env file.`);
  }
  if (key && /[^ -~]/.test(key)) {
    throw new InputError(
      `${keyVariable} holds a line break or another character that no key has. Copy it again.`,
    );
  }

  return {
    id,
    provider,
    name,
    api: endpoint?.api ?? preset?.api ?? "chat",
    baseUrl: (preset ? addressOf(id, preset, env) : (endpoint?.base_url ?? "")).replace(/\/+$/, ""),
    keyVariable,
    key: () => key,
    sdkVariables: preset?.sdkVariables ?? false,
    vision: endpoint?.vision ?? !preset?.textOnly?.test(name),
    concurrency: own(options.concurrency ?? {}, provider) ?? endpoint?.concurrency ?? Infinity,
    retries: endpoint?.retries ?? 4,
    backoffMs: 500,
    timeoutMs: Math.ceil((endpoint?.timeout_seconds ?? 900) * 1000),
  };
}

function addressOf(
  id: string,
  { urlVariable, baseUrl }: Provider,
  env: NonNullable<ModelOptions["env"]>,
): string {
  const address = env[urlVariable]?.trim() || baseUrl;
  if (!address) {
    throw new InputError(
      `${id} needs its server's address: set ${urlVariable}, as in http://localhost:8000/v1.`,
    );
  }
  const problem = BaseUrl.safeParse(address).error?.issues[0];
  if (problem) throw new InputError(`${urlVariable} ${problem.message}.`);
  return address;
}

function own<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
