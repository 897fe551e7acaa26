/** The JSON of a response, in a list. For a stream, the list grows with each event. */
export async function answersIn(response: Response): Promise<unknown[]> {
  if (!response.headers.get('content-type')?.startsWith('text/event-stream')) {
    return [await response.json()];
  }
  const events: unknown[] = [];
  let unfinished = '';
  function write(text: string): void {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line.startsWith('data:')) events.push(JSON.parse(line.slice(5)));
  }
  void response.body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  return events;
}
