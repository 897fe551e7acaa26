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

/** A story's code, and the table of props, whose controls change both it and the story. */
function CodeAndControls({ story }: { story: PreparedStory }): ReactElement {
  const docs = useContext(DocsContext);
  const [args, setArgs] = useState<Args>(() => docs.getStoryContext(story).unmappedArgs);
  useEffect(() => {
    function follow(change: { storyId: string; args: Args }): void {
      if (change.storyId === story.id) setArgs(change.args);
    }
    docs.channel.on(STORY_ARGS_UPDATED, follow);
    return () => docs.channel.off(STORY_ARGS_UPDATED, follow);
  }, [docs.channel, story.id]);

  const { game } = story.argTypes;
  // Storybook's `Controls` starts from the mapped args, and so shows no choice of `rules` as made.
  return (
    <div id={`controls--${story.id}`}>
      <Source code={storyCode(story, args)} language="tsx" dark />
      <PureArgsTable
        storyId={story.id}
        rows={{ ...(game && { game }), ...story.argTypes }}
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
 * A component's page: each story that has a doc comment, as its caption, with its code. The first
 * that is not an example has the table of props. The other stories are only in the sidebar.
 */
export function ComponentPage(): ReactElement {
  const stories = useContext(DocsContext)
    .componentStories()
    .filter(({ parameters }) => parameters.docs.description?.story);
  const [first, ...later] = stories.filter(({ parameters }) => !parameters.docs.source.code);
  return (
    <>
      <Title />
      <Description of="meta" />
      {stories.map((story) => (
        <Fragment key={story.id}>
          <DocsStory of={story.moduleExport} withToolbar={story === first} />
          {story === first && <CodeAndControls story={story} />}
          {later.includes(story) && (
            <Source code={storyCode(story, story.initialArgs)} language="tsx" dark />
          )}
        </Fragment>
      ))}
    </>
  );
}
