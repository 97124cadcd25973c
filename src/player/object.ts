import { DurableObject } from "cloudflare:workers";
import { type Lineup, offering } from "../engine/lineup";
import { logError } from "../log";
import { type Settings, settingsOf } from "../settings";
import type { Message } from "./message";
import type { Courier } from "./outbox";
import { Player } from "./player";

/** The Durable Object around a player. The entry file supplies the games and the courier. */
export class PlayerObject extends DurableObject<{ SAVES: KVNamespace }> {
  private readonly player: Player;

  constructor(
    state: DurableObjectState,
    env: { SAVES: KVNamespace },
    lineup: Lineup,
    courierFor: (settings: Settings) => Courier,
  ) {
    super(state, env);
    const settings = settingsOf(env);
    this.player = new Player({
      storage: state.storage,
      saves: env.SAVES,
      lineup: offering(lineup, settings.GAMES),
      settings,
      courier: courierFor(settings),
    });
  }

  /** A Message in and an Outcome out, as JSON: RPC carries strings much faster than objects. */
  async receive(messageJson: string): Promise<string> {
    const message: Message = JSON.parse(messageJson);
    const outcome = await this.player.receive(message);
    if (message.returnAddress) {
      this.ctx.waitUntil(this.player.sendReplies().catch((error) => logError("send", error)));
    }
    return JSON.stringify(outcome);
  }

  override alarm(): Promise<void> {
    return this.player.alarm();
  }
}
