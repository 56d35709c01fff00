import { scriptOf } from "../agents/scripted/scripted-team.ts";
import { modelUser } from "../agents/user/model-user.ts";
import { Endpoints } from "../formats/endpoint.ts";
import { InputError } from "../formats/errors.ts";
import type { Settings } from "../formats/settings.ts";
import { resolveModel } from "../models/model.ts";
import type { ReplyStore } from "../models/reply-store.ts";
import { scriptedUser, type UserFactory } from "../simulator/user.ts";
import type { Config } from "./config.ts";

/** The user that a run's settings ask for. An unknown model, or one without its key, is refused before anything is spent. */
export function chooseUser(
  { userModel }: Settings,
  { config = {}, replies, signal }: { config?: Config; replies?: ReplyStore; signal?: AbortSignal },
): UserFactory {
  if (userModel === undefined) return scriptedUser;
  if (scriptOf(userModel))
    throw new InputError(
      `${userModel} plays a team. Name a model for the user, or none for the scripted user.`,
    );
  const endpoints = Endpoints.parse(config.endpoints ?? {});
  const model = resolveModel(userModel, { endpoints, concurrency: config.concurrency });
  return modelUser(model, { replies, signal });
}
