import { defineRules } from '@roshambo/core';
import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { rows } from '../../testing/play.js';
import { RulesList } from './rules-list.js';

test('is drawn from the rules', () => {
  const rules = defineRules({
    fire: { wood: 'burns' },
    water: { fire: 'douses' },
    wood: { water: 'drinks' },
  });
  render(<RulesList rules={rules} messages={{ verbs: { burns: 'chars' } }} />);
  expect(rows()).toEqual(['Fire chars wood', 'Water douses fire', 'Wood drinks water']);
});
