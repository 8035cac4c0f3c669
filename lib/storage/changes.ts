/** Tells every page and worker, this one included, that something stored has changed. */

/** `choices` are the word lists and rules, on which an open game's check rests. */
type Topic = 'library' | 'choices';

export function announceChange(topic: Topic = 'library'): void {
  const channel = new BroadcastChannel(topic);
  channel.postMessage(null);
  channel.close();
}

/** Returns how to stop. */
export function onChange(listener: () => void, topic: Topic = 'library'): () => void {
  const channel = new BroadcastChannel(topic);
  channel.onmessage = () => listener();
  return () => channel.close();
}
