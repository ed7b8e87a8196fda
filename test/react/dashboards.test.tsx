import { fireEvent, render, screen } from '@testing-library/react'
import { SceneClock } from 'twinglow'
import { expect, test } from 'vitest'
import { DataHallDashboard } from '../../stories/dashboards/data-hall.tsx'
import { hallReadings } from '../../stories/support/data-hall.ts'

test("the data hall's panels count the alarms at the playhead, and follow the timeline", async () => {
  render(
    <div style={{ width: 640, height: 300 }}>
      <SceneClock time={0}>
        <DataHallDashboard />
      </SceneClock>
    </div>,
  )
  const alarms = () => Number(screen.getByText('In alarm').parentElement.querySelector('b').textContent)
  const expected = hallReadings().filter(({ value }) => value > 34).length
  expect(expected).toBeGreaterThan(0)
  await expect.poll(alarms).toBe(expected)
  fireEvent.keyDown(await screen.findByRole('slider'), { key: 'Home' })
  await expect.poll(alarms).toBe(0)
})
