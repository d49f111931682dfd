"""A verl agent loop: one sample for each step, in the prompt and grammar of an evaluation agent."""

import asyncio
import logging
from io import BytesIO
from typing import Any
from uuid import uuid4

import msgspec
from omegaconf import OmegaConf
from PIL import Image
from verl.experimental.agent_loop.agent_loop import AgentLoopBase, AgentLoopMetrics, AgentLoopOutput

from mobilegym import InputError
from pytest_mobilegym.agent import ChatAgent
from pytest_mobilegym.episode import Attempt, actions_of
from pytest_mobilegym.rl.records import Branch, apart
from pytest_mobilegym.rl.rollouts import Sampler
from pytest_mobilegym.rl.starts import Start


class PhoneLoop(AgentLoopBase):  # type: ignore[misc]
    """`sampler` holds the fields of a `Sampler`, from the file that `agent_loop_config_path` names."""

    def __init__(self, *args: Any, sampler: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sampler = msgspec.convert(OmegaConf.to_container(OmegaConf.create(sampler)), Sampler)

    async def run(self, sampling_params: dict[str, Any], **row: Any) -> list[AgentLoopOutput]:
        """verl's v1 trainer takes the last output's reward for them all, and leaves out an episode with no outputs."""
        start = msgspec.json.decode(row["extra_info"]["start"], type=Start)
        outputs, request_id = [], uuid4().hex
        try:
            attempt, agent = await asyncio.to_thread(self.sampler.begin, Branch(start))
            if not isinstance(agent, ChatAgent):
                raise InputError(f"the agent {self.sampler.agent!r} is not a model")
            while not attempt.ended:
                outputs.append(await self._turn(attempt, agent, sampling_params, request_id))
        except InputError:
            raise
        except Exception:
            logging.getLogger(__name__).exception(f"mobilegym: {start.name} ended in an error, and is masked")
            return []
        episode, last = attempt.episode, outputs[-1]
        assert episode.verdict is not None
        last.reward_score = episode.earns(self.sampler.reward)
        last.extra_fields["reward_extra_info"] = {
            "success": float(episode.success),
            "progress": episode.verdict.progress,
        }
        return outputs

    async def _turn(
        self, attempt: Attempt, agent: ChatAgent, sampling: dict[str, Any], request_id: str
    ) -> AgentLoopOutput:
        messages, jpegs = apart(await asyncio.to_thread(agent.request, attempt.observation))
        images = [Image.open(BytesIO(jpeg)).convert("RGB") for jpeg in jpegs]
        try:
            prompt_ids = await self.ct_build_initial_tokens(messages, images=images)
        except ValueError as error:  # A prompt that is too long is so in every long episode, which masking would hide.
            raise InputError(str(error)) from error
        kwargs = self._get_mm_processor_kwargs()
        said = await self.server_manager.generate(
            request_id=request_id,
            prompt_ids=prompt_ids,
            sampling_params=sampling,
            image_data=images,
            mm_processor_kwargs=kwargs,
        )
        most = self.rollout_config.response_length
        tokens = list(said.token_ids[:most])
        turn = agent.hear(self.tokenizer.decode(tokens, skip_special_tokens=True), cut_off=len(tokens) == most)
        await asyncio.to_thread(attempt.take_all, actions_of(turn))
        return AgentLoopOutput(
            prompt_ids=prompt_ids,
            response_ids=tokens,
            response_mask=[1] * len(tokens),
            response_logprobs=said.log_probs[:most] if said.log_probs else None,
            multi_modal_data={"images": images},
            mm_processor_kwargs=kwargs,
            num_turns=2,
            metrics=AgentLoopMetrics(),
            extra_fields=dict(said.extra_fields),
        )
