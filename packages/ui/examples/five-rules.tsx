import { lizardSpock } from '@roshambo/core';
import { RulesList } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

export default function FiveRules(): ReactElement {
  return <RulesList rules={lizardSpock} />;
}
