import { fireEvent, render, screen } from '@testing-library/react'
import { SceneClock } from 'twinglow'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { DataHallDashboard } from '../../../stories/dashboards/data-hall.tsx'
import { NationalFlowsDashboard } from '../../../stories/dashboards/national-flows.tsx'
import { PlantDashboard } from '../../../stories/dashboards/plant.tsx'
import { hallReadings } from '../../../stories/support/data-hall.ts'
import { loadFlights } from '../../../stories/support/flights.ts'

const show = (dashboard) =>
  render(
    <div style={{ width: 480, height: 200 }}>
      <SceneClock time={0}>{dashboard}</SceneClock>
    </div>,
  )

test("the data hall's panels count the alarms at the playhead, and follow the timeline", async () => {
  show(<DataHallDashboard />)
  const alarms = () => Number(screen.getByText('In alarm').parentElement.querySelector('b').textContent)
  const expected = hallReadings().filter(({ value }) => value > 34).length
  expect(expected).toBeGreaterThan(0)
  await expect.poll(alarms).toBe(expected)
  fireEvent.keyDown(await screen.findByRole('slider'), { key: 'Home' })
  await expect.poll(alarms).toBe(0)
})

test('picking an airport shows only its routes, and each served airport is in one state', async () => {
  const flights = await loadFlights()
  expect(flights.states.reduce((sum, { airports }) => sum + airports, 0)).toBe(flights.served.length)
  show(<NationalFlowsDashboard {...flights} />)
  await screen.findByText('Per state')
  fireEvent.click(screen.getByRole('button', { name: /^DEN/ }))
  expect(screen.getAllByText(/→/).map(({ textContent }) => textContent.slice(0, 3))).toEqual(
    Array(11).fill('DEN'),
  )
})

test("the plant's pinned card acknowledges one spell of an alarm, and not the next", async () => {
  const at = (time) => (
    <div style={{ width: 640, height: 260 }}>
      <SceneClock time={time}>
        <PlantDashboard />
      </SceneClock>
    </div>
  )
  const { rerender } = render(at(0))
  const waiting = () => screen.getByText('To acknowledge').parentElement.querySelector('b').textContent
  const button = await screen.findByRole('button', { name: 'Acknowledge' })
  const card = button.closest('.machine')
  expect([waiting(), card.textContent]).toEqual(['1', expect.stringMatching(/^Boiler 1.*Too hot/)])
  await userEvent.click(button)
  await expect
    .poll(() => [waiting(), card.textContent])
    .toEqual(['0', expect.stringMatching(/Acknowledged$/)])
  rerender(at(120))
  await expect.poll(waiting).toBe('1')
})
