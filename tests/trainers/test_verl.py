import asyncio
from pathlib import Path

import hydra
import pytest
from omegaconf import OmegaConf
from scripted import START, replies
from transformers import AutoTokenizer, CLIPImageProcessorPil, LlavaProcessor
from verl.experimental.agent_loop.agent_loop import AgentLoopOutput, DictConfigWrap
from verl.utils.dataset.rl_dataset import RLHFDataset
from verl.workers.rollout.replica import TokenOutput

from mobilegym import InputError
from pytest_mobilegym.rl import verl_data

RECIPE = Path(__file__).parents[2] / "examples/verl"
MODEL = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"


@pytest.fixture
def play(tmp_path):
    """Builds the loop from the recipe's files as verl's worker does, and runs it on a row that verl's dataset read."""
    with hydra.initialize_config_dir(str(RECIPE), version_base=None):
        config = hydra.compose("mobilegym")
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    # SmolVLM's own image processor needs torchvision in the transformers that verl allows.
    processor = LlavaProcessor(CLIPImageProcessorPil(), tokenizer, patch_size=28, chat_template=tokenizer.chat_template)
    verl_data.write([START], tmp_path / "train.parquet")
    row = RLHFDataset(str(tmp_path / "train.parquet"), tokenizer, config.data, processor)[0]
    (entry,) = OmegaConf.load(RECIPE / "loop.yaml")
    assert row["agent_name"] == entry.name

    async def run(script, prompt_length=32768):
        class Generator:
            async def generate(self, request_id, *, prompt_ids, sampling_params, image_data, **_):
                assert prompt_ids.count(processor.image_token_id) == 64 * len(image_data) == 64
                tokens = tokenizer.encode(script.pop(0), add_special_tokens=False)
                return TokenOutput(
                    token_ids=tokens, log_probs=[-1.0] * len(tokens), extra_fields={"min_global_steps": 3}
                )

        config.data.max_prompt_length = prompt_length
        loop = hydra.utils.instantiate(
            config=entry,
            trainer_config=DictConfigWrap(config),
            server_manager=Generator(),
            tokenizer=tokenizer,
            processor=processor,
            dataset_cls=RLHFDataset,
            data_config=DictConfigWrap(config.data),
        )
        return await loop.run({"temperature": 0.7}, **row)

    return lambda *args: asyncio.run(run(*args))


def test_an_episode_is_an_output_for_each_step_with_the_reward_on_the_last(play):
    outputs = play(["no action here", *replies()])
    assert all(isinstance(output, AgentLoopOutput) and output.multi_modal_data["images"] for output in outputs)
    assert [output.reward_score for output in outputs] == [None, None, None, 1]
    last = outputs[-1].as_dict()
    assert last["rm_scores"][-1] == 1 and len(last["rollout_log_probs"]) == len(last["responses"])
    assert last["extra_fields"] == {"min_global_steps": 3, "reward_extra_info": {"success": 1, "progress": 1}}


def test_a_generator_that_fails_masks_the_episode_and_a_short_prompt_limit_stops_the_run(play):
    assert play(replies()[:1]) == []
    with pytest.raises(InputError, match="prompt_length"):
        play(replies(), 100)
