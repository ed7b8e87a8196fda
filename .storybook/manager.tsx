// The manager's bundler uses the classic JSX runtime, which needs React in scope.
import React from 'react'
import { Button } from 'storybook/internal/components'
import { addons, types, useGlobals } from 'storybook/manager-api'

const SCRUB_SECONDS = 20

/** Pauses and scrubs the `<SceneClock>` that the preview puts around every story. */
function ClockTool(): React.ReactElement {
  const [{ paused, time = '' }, setGlobals] = useGlobals()
  const still = paused || time !== ''
  return (
    <div style={{ display: 'flex', alignItems: 'center', gap: 6, fontSize: 12 }}>
      <Button variant="ghost" ariaLabel={false} onClick={() => setGlobals({ paused: !still, time: '' })}>
        {still ? 'Play' : 'Pause'}
      </Button>
      <input
        type="range"
        aria-label="Clock time in seconds"
        max={SCRUB_SECONDS}
        step={0.02}
        value={time || 0}
        onChange={(event) => setGlobals({ time: event.target.valueAsNumber })}
      />
      {time !== '' && `${Number(time).toFixed(2)} s`}
    </div>
  )
}

addons.register('twinglow/clock', () =>
  addons.add('twinglow/clock/tool', { type: types.TOOL, title: 'Clock', render: ClockTool }),
)
