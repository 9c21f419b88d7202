import type { ReactElement } from 'react';
import { fill } from '../../core/fill';
import { LiveText } from '../../stage/LiveText';
import { callHost } from '../../stage/report';
import { Pills } from './fields';
import type { Lab } from './lab';

interface LessonProps {
  lab: Lab;
  /** The index of the student's prediction. */
  predicted: number | undefined;
}

const choicesOf = ({ labels }: Lab): string[] =>
  labels.choices
    .split('|')
    .map((choice) => choice.trim())
    .filter(Boolean);

/** The question, the prediction to make and what to do. */
export function Briefing({
  lab,
  predicted,
  onPredict,
}: LessonProps & { onPredict(index: number): void }): ReactElement | null {
  const { title, question, prediction, task, predict, test } = lab.labels;
  const choices = choicesOf(lab);
  if (!(title || question || prediction || task)) return null;
  return (
    <div className="dpl-briefing" part="lesson">
      {(title || question) && (
        <p className="dpl-question" part="question">
          <small>{title}</small> {question}
        </p>
      )}
      {prediction && (
        <div>
          <p>
            <b>{predict}</b> {prediction}
          </p>
          {choices.length > 0 && (
            <Pills
              label={prediction}
              part="choices"
              value={`${predicted}`}
              choices={choices.map((choice, index) => [`${index}`, choice])}
              onChange={(index) => {
                onPredict(+index);
                callHost(lab.props.onPredict, { index: +index, choice: choices[+index] });
              }}
            />
          )}
        </div>
      )}
      {task && (
        <p>
          <b>{test}</b> {task}
        </p>
      )}
    </div>
  );
}

export function Explanation({ lab, predicted }: LessonProps): ReactElement | null {
  const { answer, explain, youPredicted } = lab.labels;
  const choice = choicesOf(lab)[predicted ?? -1];
  return answer ? (
    <details className="dpl-card dpl-explanation" part="explanation">
      <summary>{explain}</summary>
      {choice && (
        <small>
          <LiveText>{fill(youPredicted, { choice })}</LiveText>
        </small>
      )}
      <p>{answer}</p>
    </details>
  ) : null;
}
