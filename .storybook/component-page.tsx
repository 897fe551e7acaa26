import {
  Description,
  DocsContext,
  DocsStory,
  PureArgsTable,
  Source,
  Title,
} from '@storybook/addon-docs/blocks';
import { Fragment, useContext, useEffect, useState, type ReactElement } from 'react';
import {
  RESET_STORY_ARGS,
  STORY_ARGS_UPDATED,
  UPDATE_STORY_ARGS,
} from 'storybook/internal/core-events';
import type { Args, PreparedStory } from 'storybook/internal/types';
import { storyCode } from './story-code.ts';

/** A story's code, and a table of `rows` whose controls change both it and the story. */
function CodeAndControls({ story, rows }: { story: PreparedStory; rows: string[] }): ReactElement {
  const docs = useContext(DocsContext);
  const [args, setArgs] = useState<Args>(() => docs.getStoryContext(story).unmappedArgs);
  useEffect(() => {
    function follow(change: { storyId: string; args: Args }): void {
      if (change.storyId === story.id) setArgs(change.args);
    }
    docs.channel.on(STORY_ARGS_UPDATED, follow);
    return () => docs.channel.off(STORY_ARGS_UPDATED, follow);
  }, [docs.channel, story.id]);

  // Storybook's `Controls` starts from the mapped args, and so shows no choice of `rules` as made.
  return (
    <div id={`controls--${story.id}`}>
      <Source code={storyCode(story, args)} language="tsx" dark />
      <PureArgsTable
        storyId={story.id}
        rows={Object.fromEntries(
          Object.entries(story.argTypes).filter(([name]) => rows.includes(name)),
        )}
        args={args}
        updateArgs={(updatedArgs) =>
          docs.channel.emit(UPDATE_STORY_ARGS, { storyId: story.id, updatedArgs })
        }
        resetArgs={() => docs.channel.emit(RESET_STORY_ARGS, { storyId: story.id })}
      />
    </div>
  );
}

/**
 * A component's page: its example, then its other stories. The first of those has its code and the
 * table of every prop. A prop that means nothing there has its control under a later story.
 */
export function ComponentPage(): ReactElement {
  const stories = useContext(DocsContext)
    .componentStories()
    .filter(({ tags }) => tags.includes('autodocs'));
  const first = stories.find(({ name }) => !name.endsWith('Example'));
  return (
    <>
      <Title />
      <Description of="meta" />
      {stories.map((story) => (
        <Fragment key={story.id}>
          <DocsStory of={story.moduleExport} withToolbar={story === first} />
          {story === first ? (
            <CodeAndControls story={story} rows={Object.keys(story.argTypes)} />
          ) : (
            story.parameters.hasOwnControls && (
              <CodeAndControls story={story} rows={story.parameters.controlled} />
            )
          )}
        </Fragment>
      ))}
    </>
  );
}
