import {
  Controls,
  Description,
  DocsContext,
  DocsStory,
  Source,
  Title,
} from '@storybook/addon-docs/blocks';
import { Fragment, useContext, useEffect, useState, type ReactElement } from 'react';
import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import type { Args, PreparedStory } from 'storybook/internal/types';
import { storyCode } from './story-code.ts';

/** A story's code, which follows its controls. */
function StoryCode({ story }: { story: PreparedStory }): ReactElement {
  const docs = useContext(DocsContext);
  const [args, setArgs] = useState<Args>(() => docs.getStoryContext(story).unmappedArgs);
  useEffect(() => {
    function follow(change: { storyId: string; args: Args }): void {
      if (change.storyId === story.id) setArgs(change.args);
    }
    docs.channel.on(STORY_ARGS_UPDATED, follow);
    return () => docs.channel.off(STORY_ARGS_UPDATED, follow);
  }, [docs.channel, story.id]);
  return <Source code={storyCode(story, args)} language="tsx" dark />;
}

/**
 * A component's page: its example, then its other stories. The first of those has its code and the
 * table of every prop. A prop that means nothing there has its control under a later story.
 */
export function ComponentPage(): ReactElement {
  const stories = useContext(DocsContext).componentStories();
  const first = stories.find(({ name }) => !name.endsWith('Example'));
  return (
    <>
      <Title />
      <Description of="meta" />
      {stories.map((story) => (
        <Fragment key={story.id}>
          <DocsStory of={story.moduleExport} withToolbar={story === first} />
          {(story === first || story.parameters.hasOwnControls) && (
            <div id={`controls--${story.id}`}>
              <StoryCode story={story} />
              <Controls
                of={story.moduleExport}
                include={story === first ? undefined : story.parameters.controlled}
              />
            </div>
          )}
        </Fragment>
      ))}
    </>
  );
}
